#include "hexwright/terra/formats/sha1.hpp"

#include <fmt/format.h>

#include <array>
#include <bit>
#include <cstdint>

namespace hexwright::terra {
namespace {

using Digest = std::array<std::uint32_t, 5>;

/// The round's function of three words, plus its constant.
std::uint32_t round_term(int round, std::uint32_t b, std::uint32_t c, std::uint32_t d) {
  if (round < 20) return ((b & c) | (~b & d)) + 0x5A827999;
  if (round < 40) return (b ^ c ^ d) + 0x6ED9EBA1;
  if (round < 60) return ((b & c) | (b & d) | (c & d)) + 0x8F1BBCDC;
  return (b ^ c ^ d) + 0xCA62C1D6;
}

void absorb_block(Digest& digest, std::string_view block) {
  std::array<std::uint32_t, 80> words{};
  for (int i = 0; i < 64; ++i) {
    words[i / 4] = (words[i / 4] << 8) | static_cast<unsigned char>(block[i]);
  }
  for (int i = 16; i < 80; ++i) {
    words[i] = std::rotl(words[i - 3] ^ words[i - 8] ^ words[i - 14] ^ words[i - 16], 1);
  }
  Digest state = digest;
  for (int round = 0; round < 80; ++round) {
    const auto [a, b, c, d, e] = state;
    state = {std::rotl(a, 5) + round_term(round, b, c, d) + e + words[round], a, std::rotl(b, 30),
             c, d};
  }
  for (std::size_t i = 0; i < digest.size(); ++i) digest[i] += state[i];
}

}  // namespace

std::string sha1_hex(std::string_view message) {
  std::string padded = std::string(message) + '\x80';
  padded.append((120 - padded.size() % 64) % 64, '\0');
  const std::uint64_t bits = std::uint64_t{8} * message.size();
  for (int shift = 56; shift >= 0; shift -= 8) padded += static_cast<char>(bits >> shift);

  Digest digest{0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476, 0xC3D2E1F0};
  for (std::size_t start = 0; start < padded.size(); start += 64) {
    absorb_block(digest, std::string_view(padded).substr(start, 64));
  }
  return fmt::format("{:08x}", fmt::join(digest, ""));
}

}  // namespace hexwright::terra
