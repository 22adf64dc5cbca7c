# A bare module with no generated JavaScript: the page and Node load it the same way.
add_executable(hexwright_wasm main.cpp)
hexwright_configure(hexwright_wasm)
set_target_properties(hexwright_wasm PROPERTIES OUTPUT_NAME hexwright SUFFIX .wasm)
target_link_libraries(hexwright_wasm PRIVATE hexwright)
target_link_options(hexwright_wasm PRIVATE
  --no-entry -fwasm-exceptions -msimd128 -sSTANDALONE_WASM -sWASM_BIGINT -sALLOW_MEMORY_GROWTH
  # Without unity files, Clang 14 can give a function the wrong type, and a call to it then traps.
  -Wl,--fatal-warnings
  -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0) # The host supplies `progress`.
