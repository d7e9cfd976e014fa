carom_add_tests(carom-cli-tests)
add_dependencies(carom-cli-tests carom-cli)
target_compile_definitions(carom-cli-tests PRIVATE CAROM_CLI="$<TARGET_FILE:carom-cli>")

add_test(NAME LimitsTest
    COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/check_limits.py $<TARGET_FILE:carom-cli>)
