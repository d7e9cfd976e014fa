# These need no Qt, so that any compiler and any sanitizer can build them quickly.
foreach(name HashesTest MechanicsTest ThreadsTest)
    add_executable(${name} ${name}.cpp)
    target_link_libraries(${name} PRIVATE carom_core)
    add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endforeach()
