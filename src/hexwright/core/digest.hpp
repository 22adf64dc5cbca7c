#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace hexwright {

/// FNV-1a, as 16 hexadecimal digits. It shows that bytes have changed, and guards no secret.
inline std::string digest_of(std::string_view bytes) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  std::string digits;
  for (int shift = 60; shift >= 0; shift -= 4) digits += "0123456789abcdef"[(hash >> shift) & 15];
  return digits;
}

}  // namespace hexwright
