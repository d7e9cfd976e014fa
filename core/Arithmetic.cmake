# A game has to be the same on every machine, so each operation is rounded to a double, in the
# order written. The options are public, since the headers calculate too, and they come after a
# user's own, which they overrule.
function(carom_use_exact_arithmetic target)
    if(MSVC)
        target_compile_options(${target} PUBLIC /fp:precise)
        return()
    endif()
    target_compile_options(${target} PUBLIC -fno-fast-math -ffp-contract=off)
    # Else the program would start by having the processor round tiny numbers to 0.
    target_link_options(${target} PUBLIC -fno-fast-math)
    if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(i.86|x86|x86_64|AMD64)$" AND NOT APPLE)
        target_compile_options(${target} PUBLIC -msse2 -mfpmath=sse)
    endif()
    # After the above, which would undo it. It changes no result.
    target_compile_options(${target} PRIVATE -fno-math-errno)
endfunction()
