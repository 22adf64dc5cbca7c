// Users' text made into clean numbered lines. Every reader starts here, so that all of them
// forgive the same untidiness. Separators and letter case are left to each format.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "hexwright/text/error.hpp"

namespace hexwright::text {

/// A file or pasted text, as it came. Does not own its bytes.
struct Source {
  std::string_view bytes;
  std::string name;   ///< The file's name, if it has one.
  std::string field;  ///< The request field that carried it.

  [[nodiscard]] Place at(int line = 0, int column = 0) const {
    return {.source = name, .line = line, .column = column, .field = field};
  }
};

struct Line {
  int number = 0;    ///< As an editor shows it.
  std::string text;  ///< Never blank. Keeps its indent, so that columns are right.
};

struct Limits {
  std::size_t bytes = std::size_t{1} << 20;
  std::size_t lines = 10'000;
};

/// A note is a comment that starts with `##`, in which a format may keep what other programs skip.
enum class Notes : std::uint8_t { dropped, kept };

/// The lines that hold something, in UTF-8.
///
/// Any line end is read. Tabs and no-break spaces become spaces,
/// typographic dashes and quotes become plain ones, and invisible characters go. Left out are:
/// blank lines and a spreadsheet's empty rows; comments, which are lines that start with `#` or
/// `//`, and whatever follows ` # ` or ` // `; a chat's code fence, with the talk outside it; and
/// the `Markup` of a chat or a forum.
///
/// Throws InputError for bytes that are not UTF-8, and for text past the limits.
std::vector<Line> read_lines(const Source& source, const Limits& limits = {},
                             Notes notes = Notes::dropped);

/// Whether a line is a format's own, where talk is expected.
using IsData = std::function<bool(std::string_view line)>;

/// As `read_lines`, but it leaves out no data. What has strayed outside the code fence is refused,
/// and what follows an item's number, as in `#4: ...`, is no comment.
std::vector<Line> read_data(const Source& source, const IsData& is_data, const Limits& limits = {},
                            Notes notes = Notes::dropped);

/// Takes a line of UTF-8 off the front of `rest`, where `read_lines` would cut it, and unchanged.
std::string_view take_line(std::string_view& rest);

struct Token {
  std::string_view text;  ///< Points into the line.
  int column = 0;
};

/// Cuts at every run of `separators`, and takes off a spreadsheet's double quotes.
std::vector<Token> split(std::string_view line, std::string_view separators = " ,;|");

}  // namespace hexwright::text
