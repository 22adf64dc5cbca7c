#include "hexwright/text/encoding.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8cpp/utf8.h>

#include <algorithm>
#include <array>
#include <boost/beast/core/detail/base64.hpp>
#include <boost/beast/core/detail/sha1.hpp>

namespace hexwright::text {

std::string_view as_utf8(const Source& source) {
  const std::string_view bytes = source.bytes;
  const std::size_t fault = std::min(utf8::find_invalid(bytes), bytes.find('\0'));
  if (fault != std::string_view::npos) {
    const auto line = 1 + std::count(bytes.begin(), bytes.begin() + fault, '\n');
    throw InputError("this is not UTF-8 text", source.at(static_cast<int>(line)),
                     "save it as UTF-8; in PowerShell, whose > writes UTF-16, use -o instead");
  }
  return bytes.substr(bytes.starts_with("\uFEFF") ? std::size(utf8::bom) : 0);
}

std::u32string characters_of(std::string_view text) {
  return utf8::utf8to32(utf8::replace_invalid(text));
}

std::string utf8_of(std::u32string_view characters) { return utf8::utf32to8(characters); }

std::optional<std::string> from_base64(std::string_view encoded) {
  namespace base64 = boost::beast::detail::base64;
  while (encoded.ends_with('=')) encoded.remove_suffix(1);
  std::string bytes(base64::decoded_size(encoded.size() + 3), '\0');
  const auto [written, read] = base64::decode(bytes.data(), encoded.data(), encoded.size());
  if (read < encoded.size() || read % 4 == 1) return std::nullopt;
  bytes.resize(written);
  return bytes;
}

std::string sha1_hex(std::string_view message) {
  namespace beast = boost::beast::detail;
  beast::sha1_context context{};
  std::array<unsigned char, beast::sha1_context::digest_size> digest{};
  beast::init(context);
  beast::update(context, message.data(), message.size());
  beast::finish(context, digest.data());
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

}  // namespace hexwright::text
