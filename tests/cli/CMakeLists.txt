carom_add_tests(carom-cli-tests)
add_dependencies(carom-cli-tests carom-cli carom_shared)
target_compile_definitions(carom-cli-tests PRIVATE CAROM_CLI="$<TARGET_FILE:carom-cli>"
    CAROM_LIBRARY="$<TARGET_FILE:carom_shared>")

add_test(NAME LimitsTest
    COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/check_limits.py $<TARGET_FILE:carom-cli>)
