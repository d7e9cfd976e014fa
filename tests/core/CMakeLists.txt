find_package(rapidcheck REQUIRED)

carom_add_tests(carom-core-tests LIBRARIES rapidcheck)

add_test(NAME CoreMathsTest
    COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/check_maths.py
        ${CMAKE_NM} ${CMAKE_CXX_COMPILER} $<TARGET_FILE:carom_core>)
add_test(NAME LayeringTest
    COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/check_layering.py ${PROJECT_SOURCE_DIR})
