find_package(rapidcheck REQUIRED)

carom_add_tests(carom-core-tests LIBRARIES rapidcheck carom_shared)

add_test(NAME CoreMathsTest
    COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/check_maths.py
        ${CMAKE_NM} ${CMAKE_CXX_COMPILER} $<TARGET_FILE:carom_core>)
add_test(NAME LayeringTest
    COMMAND /usr/bin/python3 ${CMAKE_CURRENT_SOURCE_DIR}/check_layering.py ${PROJECT_SOURCE_DIR})

# Without the options of Arithmetic.cmake, as in a build of one's own.
set(guard ${PROJECT_SOURCE_DIR}/core/base/ExactArithmetic.cpp)
add_test(NAME FastMathsRefusedTest COMMAND ${CMAKE_CXX_COMPILER} -fsyntax-only -ffast-math ${guard})
set_tests_properties(FastMathsRefusedTest PROPERTIES PASS_REGULAR_EXPRESSION "differ with fast maths")
if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64 AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    add_test(NAME X87RefusedTest COMMAND ${CMAKE_CXX_COMPILER} -fsyntax-only -mfpmath=387 ${guard})
    set_tests_properties(X87RefusedTest PROPERTIES PASS_REGULAR_EXPRESSION "differ with x87")
endif()
