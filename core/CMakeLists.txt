find_package(glm REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(tl-expected REQUIRED)
find_path(PCG_INCLUDE_DIR pcg_random.hpp REQUIRED)
find_path(UTF8_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
find_path(FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h REQUIRED)
include(Arithmetic.cmake)
include(Headers.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
file(GLOB_RECURSE qt_sources CONFIGURE_DEPENDS formats/qt/*.cpp report/*.cpp scene/qt/*.cpp)
file(GLOB_RECURSE scene_sources CONFIGURE_DEPENDS scene/*.cpp)
list(REMOVE_ITEM sources ${qt_sources} ${scene_sources})
list(REMOVE_ITEM scene_sources ${qt_sources})
if(CMAKE_SYSTEM_NAME STREQUAL WASI)
    # It has neither threads nor std::filesystem. What is left reads, plays and describes a pack.
    list(FILTER sources EXCLUDE REGEX "/core/(checks|lab)/")
    list(FILTER sources EXCLUDE REGEX "/core/formats/")
    file(GLOB readers CONFIGURE_DEPENDS formats/carom/*.cpp formats/json/*.cpp)
    list(APPEND sources ${readers})
else()
    list(FILTER sources EXCLUDE REGEX "/wasi/")
    find_package(Threads REQUIRED)
    set(threads Threads::Threads)
endif()
add_library(carom_core STATIC ${sources})
carom_join_sources(carom_core)
add_library(Carom::Core ALIAS carom_core)
target_include_directories(carom_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/carom>)
target_include_directories(carom_core SYSTEM PUBLIC $<BUILD_INTERFACE:${PCG_INCLUDE_DIR}>)
target_include_directories(carom_core SYSTEM PRIVATE ${UTF8_INCLUDE_DIR} ${FAST_FLOAT_INCLUDE_DIR})
carom_forward_old_headers(carom_core)
target_compile_features(carom_core PUBLIC cxx_std_20)
target_link_libraries(carom_core PUBLIC glm::glm tl::expected ${threads}
    PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
carom_use_exact_arithmetic(carom_core)
# Else, in code that may go into a shared library, it inlines no function that has a public name.
target_compile_options(carom_core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
target_precompile_headers(carom_core PRIVATE
    <algorithm> <map> <memory> <optional> <span> <string> <vector>
    <glm/geometric.hpp> <pcg_random.hpp> <tl/expected.hpp>)

# Apart from the games, since what is only for show may use the system's maths library.
add_library(carom_scene STATIC EXCLUDE_FROM_ALL ${scene_sources})
carom_join_sources(carom_scene)
target_link_libraries(carom_scene PUBLIC carom_core)

if(PROJECT_IS_TOP_LEVEL)
    include(CMakePackageConfigHelpers)
    set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Carom)
    set_target_properties(carom_core PROPERTIES EXPORT_NAME Core)
    install(TARGETS carom_core EXPORT CaromTargets COMPONENT Library)
    install(EXPORT CaromTargets NAMESPACE Carom:: DESTINATION ${config_folder} COMPONENT Library)
    carom_install_headers(${CMAKE_INSTALL_INCLUDEDIR}/carom Library)
    write_basic_package_version_file(CaromConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
    install(FILES CaromConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/CaromConfigVersion.cmake
        DESTINATION ${config_folder} COMPONENT Library)
endif()
if(NOT CAROM_BUILD_PROGRAMS)
    return()
endif()

# The part of file handling that needs Qt, kept apart so that games can embed the rest.
find_package(ZLIB REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
add_library(carom_files STATIC ${qt_sources})
carom_join_sources(carom_files)
target_link_libraries(carom_files PUBLIC carom_scene Qt6::Gui PRIVATE ZLIB::ZLIB ${ZSTD_LIBRARY})
target_precompile_headers(carom_files PRIVATE
    <QFileInfo> <QImage> <QXmlStreamReader> <glm/geometric.hpp> <pcg_random.hpp> <tl/expected.hpp>)
