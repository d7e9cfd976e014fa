add_test(NAME InstallTest
    COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/check_install.py
        ${CMAKE_COMMAND} ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
