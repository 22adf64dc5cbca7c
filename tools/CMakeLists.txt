find_package(CLI11 REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(GTest REQUIRED)
find_package(Threads REQUIRED)

# Each folder is one program. test.sh runs it, and any *_test.cpp tests its parts.
foreach(tool IN ITEMS dorf_tuner terra_trainer terra_shifts)
  file(GLOB parts CONFIGURE_DEPENDS ${tool}/*.cpp)
  file(GLOB tests CONFIGURE_DEPENDS ${tool}/*_test.cpp)
  list(FILTER parts EXCLUDE REGEX "(/main|_test)\\.cpp$")
  add_library(${tool}_parts STATIC ${parts})
  hexwright_configure(${tool}_parts)
  target_include_directories(${tool}_parts PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/apps)
  target_link_libraries(${tool}_parts PUBLIC hexwright Eigen3::Eigen Threads::Threads)

  add_executable(${tool} ${tool}/main.cpp)
  hexwright_configure(${tool})
  target_link_libraries(${tool} PRIVATE ${tool}_parts CLI11::CLI11)
  add_test(NAME tools.${tool} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${tool}/test.sh $<TARGET_FILE:${tool}>)

  if(tests)
    add_executable(${tool}_tests ${tests})
    hexwright_configure(${tool}_tests)
    target_link_libraries(${tool}_tests PRIVATE ${tool}_parts GTest::gtest_main)
    add_test(NAME tools.${tool}_tests COMMAND ${tool}_tests)
  endif()
endforeach()

# Without these two, square roots and comparisons keep the learner's loops from being vectorised.
target_compile_options(terra_trainer_parts PRIVATE -fno-math-errno -fno-trapping-math)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  # It halves the time of learning.
  target_compile_options(terra_trainer_parts PRIVATE -mavx2)
  target_compile_options(terra_shifts_parts PRIVATE -mavx2)
endif()
