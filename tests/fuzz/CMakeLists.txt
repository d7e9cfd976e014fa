add_executable(carom-fuzz Fuzz.cpp)
target_link_libraries(carom-fuzz PRIVATE carom_files)
target_link_options(carom-fuzz PRIVATE -fsanitize=fuzzer)
