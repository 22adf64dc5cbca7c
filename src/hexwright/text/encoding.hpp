#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hexwright::text {

/// A file's bytes as UTF-8 with no byte-order mark. Reads UTF-8, UTF-16 in either order with or
/// without a mark, and, where the bytes are neither, Windows-1252.
std::string to_utf8(std::string_view bytes);

/// The same for a word, which is never UTF-16.
std::string valid_utf8(std::string_view bytes);

/// Takes one character off the front of `rest`, which is UTF-8 and not empty.
char32_t take_character(std::string_view& rest);

void append_utf8(std::string& out, char32_t character);

/// Nothing if `encoded` is not standard base64.
std::optional<std::string> from_base64(std::string_view encoded);

}  // namespace hexwright::text
