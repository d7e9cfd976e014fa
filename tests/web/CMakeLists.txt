# Without the player it fails, so that a missing tool is seen.
add_test(NAME WebGameTest COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/game.test.mjs)
set_tests_properties(WebGameTest PROPERTIES PROCESSORS 2 TIMEOUT 600
    ENVIRONMENT CAROM_CLI=$<TARGET_FILE:carom-cli>)
