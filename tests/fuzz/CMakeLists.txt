# Compiled in every build, so that it is linted and cannot go stale.
add_library(carom_fuzz_entry OBJECT Fuzz.cpp)
target_link_libraries(carom_fuzz_entry PUBLIC carom_files)

if(CAROM_BUILD_FUZZER)
    add_executable(carom-fuzz)
    target_link_libraries(carom-fuzz PRIVATE carom_fuzz_entry)
    target_link_options(carom-fuzz PRIVATE -fsanitize=fuzzer)
endif()
