# A cross compiler must not see the rest of /usr/include, so it gets a copy of Debian's header libraries.
if(NOT CMAKE_SOURCE_DIR MATCHES "CMakeScratch|CMakeTmp" AND NOT glm_DIR)
    set(copy ${CMAKE_BINARY_DIR}/libraries)
    execute_process(COMMAND dpkg-query -L libglm-dev nlohmann-json3-dev libexpected-dev libpcg-cpp-dev
        libutfcpp-dev libfast-float-dev OUTPUT_VARIABLE listed COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCHALL "/usr/include/[^\n]*\\.[^\n]*|/usr/[^\n]*\\.cmake" files "${listed}")
    foreach(file IN LISTS files)
        configure_file(${file} ${copy}${file} COPYONLY)
        if(file MATCHES "(.*)/glmConfig.cmake")
            set(glm_DIR ${copy}${CMAKE_MATCH_1} CACHE PATH "")
        endif()
    endforeach()
    set(CMAKE_PREFIX_PATH ${copy}/usr CACHE PATH "")
endif()
