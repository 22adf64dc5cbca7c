#include "hexwright/terra/formats/read_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

#include "hexwright/terra/formats/published.hpp"
#include "hexwright/text/encoding.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra {
namespace {

constexpr std::string_view hex_signs = "YUKBGSRIyukbgsri.~?*";
constexpr std::string_view known_terrains = "use Y U K B G S R for land and I for river";

bool is_sign(char c) { return hex_signs.find(c) != std::string_view::npos; }
bool is_word(std::string_view token) { return token.size() > 1 && terrain_called(token); }

/// The length of the "C:" before a row that Hexwright printed, or 0.
std::size_t label_length(std::string_view line) {
  const std::size_t start = line.find_first_not_of(' ');
  const bool labelled = start != std::string_view::npos && line.substr(start + 1, 1) == ":";
  return labelled ? start + 2 : 0;
}

bool has_words(std::string_view line) {
  const auto tokens = text::split(line);
  return std::any_of(tokens.begin(), tokens.end(),
                     [](const text::Token& token) { return is_word(token.text); });
}

/// What the last line of a text says about how its rows are written.
struct Notation {
  bool in_words = false;
  int width = 0;
};

Notation notation_of(std::string_view row) {
  return {has_words(row), static_cast<int>(std::count_if(row.begin(), row.end(), is_sign))};
}

/// The hexes that a token may have been meant as; 0 for an ordinary word. Half the letters of
/// "Original" are terrains, so such a word is a row only if it is about as long as one.
int hexes_meant(std::string_view token, const Notation& notation, bool alone) {
  const auto signs = static_cast<int>(std::count_if(token.begin(), token.end(), is_sign));
  const auto length = static_cast<int>(token.size());
  const bool prose = !alone && token != text::to_lower(token) && token != text::to_upper(token);
  const bool row_long = std::abs(length - notation.width) <= 2;
  return !prose && (4 * signs > 3 * length || (alone && row_long && 2 * signs >= length)) ? signs
                                                                                          : 0;
}

/// Holds for a row with a few slips in it, and not for a title. "Green river" is a title, unless
/// the map is written in words.
bool resembles_row(std::string_view line, const Notation& notation = {}) {
  const auto tokens = text::split(line.substr(label_length(line)));
  int hexes = 0;
  int strays = 0;
  std::size_t letters = 0;
  for (const text::Token& token : tokens) {
    const std::string_view word = token.text;
    if (word.size() == 1 && !text::parse_integer(word)) ++letters;
    if (is_word(word) || word == "x" || word == "X") {
      ++(notation.in_words || tokens.size() > 2 ? hexes : strays);
    } else if (const int meant = hexes_meant(word, notation, tokens.size() == 1)) {
      hexes += meant;
    } else {
      ++strays;
    }
  }
  const bool mostly_letters = letters >= 2 && 2 * letters > tokens.size();
  return line == ";" || line == "E" || mostly_letters ||
         (hexes >= 2 && hexes > (notation.in_words ? 1 : 2) * strays);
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
    in_words_ = in_words_ || has_words(unlabelled);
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

  /// Rows that each end with a full stop, as in a link.
  void read_dotted(int line, const text::Token& rows) {
    line_ = line;
    if (rows.text.starts_with('.')) end_row();
    for (const text::Token& row : text::split(rows.text, ".")) {
      read_signs({row.text, rows.column + row.column - 1});
      end_row();
    }
  }

  Draft finish() && {
    if (rows_.size() < 2) {
      throw text::InputError(rows_.empty() ? "there is no map here" : "the map has only one row",
                             source_.at(line_), "give one row a line, such as U,S,G,B,Y,R,I");
    }
    const auto lengths = usual_lengths();
    Draft draft{.board = {.width = std::max(lengths[0], lengths[1]),
                          .rows = static_cast<int>(rows_.size()),
                          .skewed = lengths[0] < lengths[1]},
                .origin = source_.at()};
    if (lengths[0] == lengths[1]) draft.board.skewed = marked_skewed_;
    for (int row = 0; row < draft.board.rows; ++row) {
      check_length(draft.board, row);
      draft.pins.insert(draft.pins.end(), rows_[row].begin(), rows_[row].end());
    }
    if (marked_skewed_ && !draft.board.skewed) {
      throw text::InputError("the map starts with the mark of a skewed map, but with a long row",
                             source_.at(rows_[0][0].line), "remove the mark, or add the short row");
    }
    return draft;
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
    for (std::string_view rest = token.text; !rest.empty(); ++column) {
      std::string sign;
      text::append_utf8(sign, text::take_character(rest));
      if (sign == "N" || sign == "n") {
        if (!row_.empty()) padding_column_ = column;
      } else if (is_sign(sign[0])) {
        add({.terrain = terrain_called(sign), .land_only = sign == "*"}, column);
      } else {
        throw text::InputError(text::in_quotes(sign) + " is not a terrain",
                               source_.at(line_, column), std::string(known_terrains));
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

/// The rows that a link to terra.snellman.net's editor, or to Hexwright's page, holds.
std::optional<text::Token> linked_rows(std::string_view line) {
  const std::string lower = text::to_lower(line);
  for (const std::string_view mark : {"/mapedit/#", "/mapedit#", "#/terra?map="}) {
    const std::size_t found = lower.find(mark);
    if (found == std::string::npos) continue;
    const std::size_t start = found + mark.size();
    return text::Token{line.substr(start, line.find_first_of(" \"'&)>],;", start) - start),
                       static_cast<int>(start) + 1};
  }
  return std::nullopt;
}

Draft read_rows(const text::Source& source, const std::vector<text::Line>& lines) {
  RowReader reader(source);
  for (const text::Line& line : lines) reader.read_line(line);
  return std::move(reader).finish();
}

Draft read_dotted(const text::Source& source, int line, const text::Token& rows) {
  RowReader reader(source);
  reader.read_dotted(line, rows);
  return std::move(reader).finish();
}

bool same_hexes(const Draft& a, const Draft& b) {
  return a.board == b.board &&
         std::equal(a.pins.begin(), a.pins.end(), b.pins.begin(),
                    [](const Pin& x, const Pin& y) { return x.terrain == y.terrain; });
}

/// Text with a link in it, such as Hexwright's own report. A board beside the link must be the same
/// map: if one of them was edited, nothing says which.
std::optional<Draft> read_linked(const text::Source& source, const std::vector<text::Line>& lines) {
  std::optional<Draft> linked;
  std::vector<text::Line> labelled;
  std::vector<text::Line> bare;
  for (const text::Line& line : lines) {
    if (const auto rows = linked_rows(line.text)) {
      Draft draft = read_dotted(source, line.number, *rows);
      if (linked && !same_hexes(*linked, draft)) {
        throw text::InputError("a second map starts here", source.at(line.number),
                               "give one map at a time");
      }
      linked = std::move(draft);
    } else if (label_length(line.text) > 0) {
      if (resembles_row(line.text)) labelled.push_back(line);
    } else if (std::all_of(line.text.begin(), line.text.end(),
                           [](char c) { return is_sign(c) || c == ' ' || c == ',' || c == ';'; })) {
      bare.push_back(line);
    }
  }
  const auto& board = labelled.size() > bare.size() ? labelled : bare;
  if (linked && board.size() > 1 && !same_hexes(*linked, read_rows(source, board))) {
    throw text::InputError("this board and the link beside it are different maps",
                           source.at(board[0].number), "keep only the rows, or only the link");
  }
  return linked;
}

/// One word, where a file or rows were expected.
Draft read_word(const text::Source& source, const text::Line& line) {
  const std::string_view word = text::trim(line.text);
  if (resembles_row(word) && word.find('.') != std::string_view::npos) {
    return read_dotted(source, line.number, {word, static_cast<int>(line.text.find(word)) + 1});
  }
  if (!source.name.empty() || resembles_row(word)) return read_rows(source, {line});
  std::vector<std::string> names;
  for (const PublishedMap& map : published_maps()) names.emplace_back(map.name);
  throw text::InputError(text::in_quotes(word) + " is not a map", source.at(),
                         "give a file, a map's rows, a link, or " + text::list_of(names, "or"));
}

}  // namespace

Draft read_draft(const text::Source& source) {
  std::vector<text::Line> lines = text::read_lines(source);
  if (const auto* published = lines.size() == 1 ? find_published(lines[0].text) : nullptr) {
    return read_draft({published->text, std::string(published->name), source.field});
  }
  if (auto linked = read_linked(source, lines)) return std::move(*linked);
  const Notation notation = notation_of(lines.empty() ? "" : lines.back().text);
  text::drop_title(lines, [&](std::string_view line) { return resembles_row(line, notation); });
  if (lines.size() == 1 && lines[0].text.find(';') == std::string::npos &&
      text::split(lines[0].text).size() == 1) {
    return read_word(source, lines[0]);
  }
  return read_rows(source, lines);
}

Map read_map(const text::Source& source) {
  const Draft draft = read_draft(source);
  Map map{draft.board};
  for (const Pin& pin : draft.pins) {
    if (!pin.terrain) {
      throw text::InputError("this hex is left open, so the map is not finished",
                             source.at(pin.line, pin.column),
                             std::string(known_terrains) + ", or generate a map from it");
    }
    map.terrain.push_back(*pin.terrain);
  }
  return map;
}

}  // namespace hexwright::terra
