add_test(NAME InstallTest
    COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/check_install.py
        ${CMAKE_COMMAND} ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR} ${CMAKE_CXX_COMPILER})
set_tests_properties(InstallTest PROPERTIES PROCESSORS 2)

# It finds the old paths as a project does that fetches Carom.
add_executable(FirstReleaseTest FirstReleaseTest.cpp)
target_link_libraries(FirstReleaseTest PRIVATE Carom::Core)
add_test(NAME FirstReleaseTest COMMAND FirstReleaseTest WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
