# A program outside the project that uses the library, in either of the two ways.
cmake_minimum_required(VERSION 3.25)
project(Consumer LANGUAGES CXX)

if(HEXWRIGHT_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(Hexwright GIT_REPOSITORY ${HEXWRIGHT_GIT_URL} GIT_TAG main)
  FetchContent_MakeAvailable(Hexwright)
else()
  find_package(Hexwright 1.0 REQUIRED)
endif()

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE Hexwright::hexwright)

# A plug-in, or a module for another language, links it into a shared library.
add_library(plugin SHARED main.cpp)
target_link_libraries(plugin PRIVATE Hexwright::hexwright)
