#include "hexwright/terra/formats/rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <string>

#include "hexwright/text/encoding.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra {
namespace {

bool is_word(std::string_view token) { return token.size() > 1 && terrain_called(token); }

int words_in(std::string_view line) {
  const auto tokens = text::split(line);
  return static_cast<int>(std::count_if(
      tokens.begin(), tokens.end(), [](const text::Token& token) { return is_word(token.text); }));
}

int signs_in(std::string_view word) {
  return static_cast<int>(std::count_if(word.begin(), word.end(), is_sign));
}

/// The hexes that a run of letters may have been meant as. Half the letters of "Original" are
/// terrains, and all those of "Rugby" and "guys", so such words count only when they are about a
/// row long.
int hexes_meant(std::string_view word, int width) {
  const int signs = signs_in(word);
  const auto length = static_cast<int>(word.size());
  const bool is_upper = word == text::to_upper(word);
  const bool row_long = std::abs(length - width) <= 2;
  if (4 * signs > 3 * length) {
    return row_long || is_upper || (length > 5 && word == text::to_lower(word)) ? signs : 0;
  }
  return row_long && 2 * signs >= length && (is_upper || length > 8) ? signs : 0;
}

/// Gathers rows of pins, then checks that they make a board.
class RowReader {
 public:
  explicit RowReader(const text::Source& source) : source_(source) {}

  void read_line(const text::Line& line) {
    line_ = line.number;
    const std::size_t label = label_length(line.text);
    const std::string unlabelled = std::string(label, ' ') + line.text.substr(label);
    const auto tokens = text::split(unlabelled);
    in_words_ = in_words_ || words_in(unlabelled) > 0;
    // A spreadsheet puts semicolons between hexes, and terra.snellman.net between rows.
    const auto parts = text::split(unlabelled, ";");
    const bool ends_rows = std::all_of(parts.begin(), parts.end(), [](const text::Token& part) {
      return text::trim(part.text).size() != 1 && !is_word(text::trim(part.text));
    });
    std::size_t end_of_last = 0;
    for (const text::Token& token : tokens) {
      const std::size_t start = token.column - 1;
      if (ends_rows && unlabelled.find(';', end_of_last) < start) end_row();
      end_of_last = start + token.text.size();
      read_token(token);
    }
    if (!row_.empty() || tokens.empty()) end_row();
  }

  void read_dotted(int line, const text::Token& rows) {
    line_ = line;
    if (rows.text.starts_with('.')) end_row();
    for (const text::Token& row : text::split(rows.text, ".")) {
      read_signs({row.text, rows.column + row.column - 1});
      end_row();
    }
  }

  PartialMap finish() && {
    if (rows_.size() < 2) {
      throw text::InputError(rows_.empty() ? "there is no map here" : "the map has only one row",
                             source_.at(line_), "give one row a line, such as U,S,G,B,Y,R,I");
    }
    const auto lengths = usual_lengths();
    PartialMap partial{.board = {.width = std::max(lengths[0], lengths[1]),
                                 .rows = static_cast<int>(rows_.size()),
                                 .skewed = lengths[0] < lengths[1]},
                       .origin = source_.at()};
    if (lengths[0] == lengths[1]) partial.board.skewed = marked_skewed_;
    for (int row = 0; row < partial.board.rows; ++row) {
      check_length(partial.board, row);
      partial.pins.insert(partial.pins.end(), rows_[row].begin(), rows_[row].end());
    }
    if (marked_skewed_ && !partial.board.skewed) {
      throw text::InputError("the map starts with the mark of a skewed map, but with a long row",
                             source_.at(rows_[0][0].line), "remove the mark, or add the short row");
    }
    return partial;
  }

 private:
  void read_token(const text::Token& token) {
    const std::string lower = text::to_lower(token.text);
    // Among letters, E and X are slips. Among words they are terra.snellman.net's own.
    if (lower == "e" && (in_words_ || (rows_.empty() && row_.empty() && token.column == 1))) {
      end_row();
    } else if (is_word(token.text) || (lower == "x" && in_words_)) {
      add({.terrain = terrain_called(lower)}, token.column);
    } else if (in_words_ && token.text.size() > 1) {
      throw text::InputError(
          text::in_quotes(token.text) + " is not a terrain", source_.at(line_, token.column),
          "use " + text::list_of({colour_words.begin(), colour_words.end()}, "or"));
    } else {
      read_signs(token);
    }
  }

  void read_signs(const text::Token& token) {
    int column = token.column;
    const std::u32string signs = text::characters_of(token.text);
    for (std::size_t i = 0; i < signs.size(); ++i, ++column) {
      const std::string sign = text::utf8_of(signs.substr(i, 1));
      if (sign == "N" || sign == "n") {
        if (!row_.empty()) padding_column_ = column;
      } else if (is_sign(sign[0])) {
        add({.terrain = terrain_called(sign), .land_only = sign == "*"}, column);
      } else {
        const bool is_talk =
            2 * signs_in(token.text) <= std::ssize(token.text) && token.text != sign;
        throw text::InputError(
            text::in_quotes(is_talk ? token.text : sign) + " is not a terrain",
            source_.at(line_, column),
            std::string(known_terrains) +
                (is_talk ? ", and keep other words off the lines of the map" : ""));
      }
    }
  }

  void add(Pin pin, int column) {
    if (padding_column_ > 0) {
      throw text::InputError("'N' is padding, which belongs at the ends of a row",
                             source_.at(line_, padding_column_), std::string(known_terrains));
    }
    if (row_.size() == max_side || rows_.size() == max_side) {
      throw text::InputError(
          row_.size() == max_side ? "this row is too long" : "the map has too many rows",
          source_.at(line_, column), fmt::format("the limit is {0} rows of {0} hexes", max_side));
    }
    pin.line = line_;
    pin.column = column;
    row_.push_back(pin);
  }

  void end_row() {
    if (rows_.empty() && row_.empty()) marked_skewed_ = true;
    if (!row_.empty()) rows_.push_back(row_);
    row_.clear();
    padding_column_ = 0;
  }

  /// The commonest length of the even rows, and of the odd ones, so that a slip in the first row is
  /// not blamed on all the others.
  [[nodiscard]] std::array<int, 2> usual_lengths() const {
    std::array<std::array<int, max_side + 1>, 2> votes{};
    std::array<int, 2> usual{};
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      auto& tally = votes[row % 2];
      const int length = static_cast<int>(rows_[row].size());
      if (++tally[length] > tally[usual[row % 2]]) usual[row % 2] = length;
    }
    return usual;
  }

  void check_length(const Board& board, int row) const {
    const int length = static_cast<int>(rows_[row].size());
    if (length == board.row_length(row)) return;
    throw text::InputError(
        fmt::format("row {} has {} where {} are needed", static_cast<char>('A' + row),
                    text::count_of(length, "hex", "hexes"), board.row_length(row)),
        source_.at(rows_[row][0].line), "rows must be long and short by turns, such as 13 and 12");
  }

  const text::Source& source_;
  std::vector<std::vector<Pin>> rows_;
  std::vector<Pin> row_;
  int line_ = 0;
  int padding_column_ = 0;
  bool in_words_ = false;
  bool marked_skewed_ = false;
};

}  // namespace

bool is_sign(char c) {
  return std::string_view("YUKBGSRIyukbgsri.~?*").find(c) != std::string_view::npos;
}

std::size_t label_length(std::string_view line) {
  const std::size_t start = line.find_first_not_of(' ');
  const bool labelled = start != std::string_view::npos && line.substr(start + 1, 1) == ":";
  return labelled ? start + 2 : 0;
}

text::DataShape row_shape(const std::vector<text::Line>& lines) {
  int width = 0;
  bool in_words = false;  // Otherwise "Green river" is a title.
  for (const text::Line& line : lines) {
    const std::string_view row = std::string_view(line.text).substr(label_length(line.text));
    const auto is_plain = [](char c) {
      return is_sign(c) || std::string_view(" ,;|\"").find(c) != std::string_view::npos;
    };
    if (std::all_of(row.begin(), row.end(), is_plain)) width = std::max(width, signs_in(row));
    in_words = in_words || words_in(row) >= 3;
  }
  const auto items_in = [=](std::string_view word) {
    if (word.size() == 1) {
      const bool is_letter = text::to_lower(word) != text::to_upper(word);
      return is_sign(word[0]) || (is_letter && word != "a") ? 1 : 0;
    }
    return in_words && is_word(word) ? 1 : hexes_meant(word, width);
  };
  return {items_in, std::clamp(2 * width / 3, 4, 5), " ,;|:"};
}

text::DataShape any_row() {
  const auto items_in = [](std::string_view word) {
    if (is_word(word)) return 1;
    const bool is_ornament = word.size() > 1 && text::to_lower(word) == text::to_upper(word);
    const bool could_be_english = word.size() > 1 && word.size() < 7;
    const bool has_slip_at_most = signs_in(word) >= std::ssize(word) - (word.size() > 1 ? 1 : 0);
    return !is_ornament && !could_be_english && has_slip_at_most ? signs_in(word) : 0;
  };
  return {items_in, 5, " ,;|:"};
}

PartialMap read_rows(const text::Source& source, const std::vector<text::Line>& lines) {
  RowReader reader(source);
  for (const text::Line& line : lines) reader.read_line(line);
  return std::move(reader).finish();
}

PartialMap read_dotted(const text::Source& source, int line, const text::Token& rows) {
  RowReader reader(source);
  reader.read_dotted(line, rows);
  return std::move(reader).finish();
}

}  // namespace hexwright::terra
