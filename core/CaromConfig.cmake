include(${CMAKE_CURRENT_LIST_DIR}/CaromC.cmake)

# Carom::Core needs these, and a game that asks for the component C needs none of them.
if(Carom_FIND_COMPONENTS STREQUAL "C" OR NOT CMAKE_CXX_COMPILER_LOADED OR
        NOT EXISTS ${CMAKE_CURRENT_LIST_DIR}/CaromTargets.cmake)
    return()
endif()
include(CMakeFindDependencyMacro)
find_dependency(glm)
find_dependency(tl-expected)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/CaromTargets.cmake)
find_path(PCG_INCLUDE_DIR pcg_random.hpp REQUIRED)
set_property(TARGET Carom::Core APPEND PROPERTY INTERFACE_INCLUDE_DIRECTORIES ${PCG_INCLUDE_DIR})
