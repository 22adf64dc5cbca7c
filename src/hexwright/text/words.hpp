// Small string tools for readers and for messages.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hexwright::text {

/// ASCII only: no format of ours has other letters, and the locale must not matter.
std::string to_lower(std::string_view word);
std::string to_upper(std::string_view word);

std::string_view trim(std::string_view text);
std::string join(const std::vector<std::string>& words, std::string_view separator);

/// "a", "a or b", "a, b or c".
std::string list_of(const std::vector<std::string>& words, std::string_view conjunction = "and");

/// "1 tile", "2 tiles". The plural is the singular and an "s" unless it is given.
std::string count_of(std::int64_t count, std::string_view singular, std::string_view plural = {});

/// A whole word as a number; "+3" and "007" are accepted.
std::optional<std::int64_t> parse_integer(std::string_view word);

/// A whole word as a plain decimal, such as "-0.75". Rounds alike on every platform.
std::optional<double> parse_decimal(std::string_view word);

/// The first `count` characters, as valid UTF-8.
std::string first_characters(std::string_view text, std::size_t count);

/// Valid UTF-8 with no control character, so that a user's text cannot steer a terminal.
std::string printable(std::string_view text);

/// A user's text for a message: printable, cut short if long, and in single quotes.
std::string in_quotes(std::string_view text);

/// Undoes a link's %20 escapes. A broken escape stays as it is.
std::string percent_decode(std::string_view text);

}  // namespace hexwright::text
