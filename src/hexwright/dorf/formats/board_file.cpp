#include "hexwright/dorf/formats/board_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "hexwright/dorf/rules/wording.hpp"
#include "hexwright/text/encoding.hpp"
#include "hexwright/text/talk.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::dorf {
namespace {

using text::InputError;

constexpr std::string_view board_separators = " ,;|()[]";
constexpr const char* line_form = "write the six edges, then a and b, such as RRDGGR 1 0";

int terrain_letters_in(std::string_view word) {
  const std::string upper = text::to_upper(word);
  return static_cast<int>(std::count_if(upper.begin(), upper.end(), [](char c) {
    return terrain_letters.find(c) != std::string_view::npos;
  }));
}

/// A tile, or one with a few slips. Real words have vowels, and more different letters.
bool resembles_tile(std::string_view word) {
  const std::string upper = text::to_upper(word.substr(0, sides + 1));
  const int letters = terrain_letters_in(upper);
  const int others = static_cast<int>(upper.size()) - letters;
  const bool has_vowel = upper.find_first_of("AEIOUY") != std::string::npos;
  const bool repeats = upper.size() >= 5 && std::set(upper.begin(), upper.end()).size() <= 3;
  return others == 0 || (letters >= 5 && others <= 1) ||
         (letters > 0 && upper.size() >= 4 && (!has_vowel || repeats));
}

/// What makes a line data: a whole tile, or a doubtful one with its two coordinates. Numbers alone
/// are common in talk.
constexpr int whole_line = 10;

int board_items_in(std::string_view word) {
  if (text::parse_integer(word)) return 2;
  const std::string lower = text::to_lower(word);
  if (lower == "a" || lower == "b") return 0;  // The names of columns.
  const bool is_ordinal = word.find_first_of("0123456789") == 0 && terrain_letters_in(word) <= 2;
  if (is_ordinal || word.find("://") != std::string_view::npos) return 0;
  if (!resembles_tile(word)) return word.size() == 1 ? 1 : 0;
  const int letters = terrain_letters_in(word.substr(0, sides));
  const bool is_sure = letters == sides || (letters >= 4 && letters == std::ssize(word));
  return is_sure ? whole_line : whole_line - 4;
}

text::DataShape board_shape() { return {board_items_in, whole_line, board_separators}; }

/// The lines between any title and any remark.
std::vector<text::Line> data_lines(std::vector<text::Line> lines, const text::Source& source) {
  text::drop_talk(lines, board_shape());
  if (lines.size() > max_tiles) throw too_many_tiles(source.at());
  return lines;
}

std::optional<Tile> parse_tile(std::string_view word) {
  if (word.size() != 1 && word.size() != sides) return std::nullopt;
  if (terrain_letters_in(word) != static_cast<int>(word.size())) return std::nullopt;
  const std::string upper = text::to_upper(word);
  return tile_of(word.size() == 1 ? std::string(sides, upper[0]) : upper);
}

/// Makes the error's place only when there is an error, since that copies the file's name.
Tile read_tile_token(const text::Token& word, const text::Source& source, int line) {
  const auto tile = parse_tile(word.text);
  return tile ? *tile : read_tile(word.text, source.at(line, word.column));
}

Placement read_board_line(const text::Line& line, const text::Source& source) {
  const auto words = text::split(line.text, board_separators);
  if (words.size() > 3 && text::to_lower(words[0].text) == "tile") {
    throw InputError("this is a line of a game file, but the file does not begin as one",
                     source.at(line.number), "make its first line 'hexwright-dorf-game 1'");
  }
  if (words.size() != 3) {
    throw InputError(text::in_quotes(text::trim(line.text)) + " is not a tile and its position",
                     source.at(line.number), line_form);
  }
  const Tile tile = read_tile_token(words[0], source, line.number);
  const auto coordinate = [&](const text::Token& word) {
    const auto number = text::parse_integer(word.text);
    if (number && *number >= -max_coordinate && *number <= max_coordinate) {
      return static_cast<int>(*number);
    }
    throw InputError(text::in_quotes(word.text) + " is not a coordinate",
                     source.at(line.number, word.column),
                     "use a whole number from -10,000,000 to 10,000,000");
  };
  return {Position{coordinate(words[1]), coordinate(words[2])}.axial(), tile};
}

std::vector<text::Line> board_lines(const text::Source& source) {
  std::vector<text::Line> lines =
      data_lines(read_tile_lines(source, text::several_items(board_shape())), source);
  if (lines.empty()) throw InputError("the board has no tiles", source.at(), line_form);
  return lines;
}

Board board_of_lines(const std::vector<text::Line>& lines, const text::Source& source) {
  Board board;
  const auto line_of = [&](Axial at) {
    const auto found = std::find(board.order().begin(), board.order().end(), board.find(at));
    return lines[found - board.order().begin()].number;
  };
  for (const text::Line& line : lines) {
    const Placement placement = read_board_line(line, source);
    if (board.at(placement.at).filled) {
      throw InputError(fmt::format("position {} already has the tile of line {}",
                                   position_name(placement.at), line_of(placement.at)),
                       source.at(line.number), "give each position once");
    }
    if (const auto side = board.illegal_side(placement)) {
      throw InputError(
          fmt::format("{} of the tile on line {}", illegal_pair(board, placement, *side),
                      line_of(hex::neighbour(placement.at, *side))),
          source.at(line.number), std::string(legal_pairs));
    }
    board.place(placement);
    check_spread(board, source);
  }
  return board;
}

void append_board_line(std::string& out, const Cell& cell) {
  const Position position = position_of(cell.at);
  fmt::format_to(std::back_inserter(out), "{} {} {}", cell.tile.letters(), position.a, position.b);
}

}  // namespace

InputError too_many_tiles(const text::Place& place) {
  return InputError("there are too many tiles", place, "the limit is " + with_commas(max_tiles));
}

std::vector<text::Line> read_tile_lines(const text::Source& source, const text::IsData& is_data,
                                        std::size_t other_lines, std::size_t longest_line) {
  constexpr std::size_t lines_of_talk = 20;
  if (source.bytes.size() > max_text_bytes) {
    throw InputError("the text is too large", source.at(),
                     fmt::format("the limit is {} MiB", max_text_bytes >> 20));
  }
  std::vector<text::Line> lines;
  try {
    lines = text::read_data(
        source, is_data,
        {.bytes = max_text_bytes, .lines = max_tiles + other_lines + lines_of_talk});
  } catch (const InputError& error) {
    if (error.place().line > max_tiles) throw too_many_tiles(source.at());
    throw;
  }
  for (const text::Line& line : lines) {
    if (line.text.size() <= longest_line) continue;
    throw InputError("the line is too long", source.at(line.number),
                     fmt::format("the limit is {} bytes, so give one tile a line",
                                 with_commas(static_cast<std::int64_t>(longest_line))));
  }
  return lines;
}

void check_spread(const Board& board, const text::Source& source) {
  if (board.slots().size() <= max_tiles) return;
  throw InputError("the tiles are too scattered", source.at(),
                   "the limit is " + with_commas(max_tiles) + " open positions");
}

Tile read_tile(std::string_view word, const text::Place& place) {
  if (const auto tile = parse_tile(word)) return *tile;
  const std::string upper = text::to_upper(word);
  const std::size_t stray = upper.find_first_not_of(terrain_letters);
  std::string cause = text::in_quotes(word) + " is not a tile: ";
  if (stray == std::string::npos) {
    cause += "it has " + text::count_of(static_cast<std::int64_t>(word.size()), "letter");
  } else {
    cause += text::in_quotes(text::first_characters(word.substr(stray), 1)) + " is not a terrain";
  }
  throw InputError(cause, place,
                   "use six of G F R D W S T C, clockwise from the top, or one for six alike");
}

std::vector<Tile> read_tiles(const text::Source& source) {
  const std::vector<text::Line> lines =
      data_lines(read_tile_lines(source, text::several_items(board_shape()), 0, 1'000'000), source);
  std::vector<Tile> tiles;
  for (const text::Line& line : lines) {
    const auto words = text::split(line.text, board_separators);
    if (words.size() == 3 && text::parse_integer(words[1].text)) {
      throw InputError("this is a line of a board, not of a list of tiles", source.at(line.number),
                       "give only the edges of each tile, such as RRDGGR");
    }
    for (const auto& word : words) tiles.push_back(read_tile_token(word, source, line.number));
    if (tiles.size() > max_tiles) throw too_many_tiles(source.at());
  }
  if (tiles.empty()) {
    throw InputError("there are no tiles", source.at(), "give one a line, such as RRDGGR");
  }
  return tiles;
}

Board read_board(const text::Source& source) { return board_of_lines(board_lines(source), source); }

std::string write_board(const Board& board) {
  std::string out;
  for (const CellId id : board.order()) {
    append_board_line(out, board[id]);
    out += '\n';
  }
  return out;
}

BoardFile::BoardFile(const text::Source& source) {
  const std::vector<text::Line> lines = board_lines(source);
  board_ = board_of_lines(lines, source);

  std::string_view rest = text::as_utf8(source);
  int tiles = 0;
  for (int number = 1; !rest.empty(); ++number) {
    std::string_view raw = text::take_line(rest);
    const bool is_tile = tiles < board_.size() && lines[tiles].number == number;
    if (is_tile) {
      ++tiles;
      raw.remove_prefix(std::min({raw.size(), raw.find('#'), raw.find("//")}));
    }
    if (raw.find_first_not_of(" \t,;\"\x1A\xC2\xA0") == std::string_view::npos) continue;
    notes_.push_back({tiles, is_tile, text::printable(raw)});
  }
}

void BoardFile::add(const Placement& placement, const text::Place& place) {
  check_addition(board_, placement, place);
  // What follows the last tile, such as a closing fence, stays last.
  for (Note& note : notes_) {
    if (note.tiles_before == board_.size() && !note.ends_tile_line) ++note.tiles_before;
  }
  board_.place(placement);
}

void BoardFile::remove(Axial at, const text::Place& place) {
  check_removal(board_, at, place);
  std::vector<Placement> placements = board_.placements();
  const auto found = std::find_if(placements.begin(), placements.end(),
                                  [&](const Placement& each) { return each.at == at; });
  const int ordinal = static_cast<int>(found - placements.begin()) + 1;
  for (Note& note : notes_) {
    if (note.tiles_before == ordinal) note.ends_tile_line = false;
    if (note.tiles_before >= ordinal) --note.tiles_before;
  }
  placements.erase(found);
  board_ = Board(placements);
}

std::string BoardFile::text() const {
  std::string out;
  auto note = notes_.begin();
  for (int tiles = 0; tiles <= board_.size(); ++tiles) {
    if (tiles > 0) {
      append_board_line(out, board_[board_.order()[tiles - 1]]);
      out += '\n';
    }
    for (; note != notes_.end() && note->tiles_before == tiles; ++note) {
      if (note->ends_tile_line) out.back() = ' ';
      out += note->text + '\n';
    }
  }
  return out;
}

void check_addition(const Board& board, const Placement& placement, const text::Place& place) {
  if (const auto objection = objection_to(board, placement)) {
    const bool is_open = board.at(placement.at).is_slot();
    throw InputError(*objection, place,
                     is_open ? std::string(legal_pairs) : "choose an empty position beside a tile");
  }
  if (board.size() == max_tiles) throw too_many_tiles(place);
  const Position position = position_of(placement.at);
  if (std::max(std::abs(position.a), std::abs(position.b)) > max_coordinate) {
    throw InputError("the position is too far out", place, "the limit is 10,000,000 each way");
  }
}

void check_removal(const Board& board, Axial at, const text::Place& place) {
  if (!board.at(at).filled) {
    throw InputError("there is no tile at " + position_name(at), place, "give a tile's position");
  }
  if (board.size() == 1) {
    throw InputError("this is the only tile", place, "a board keeps at least one");
  }
}

std::optional<std::string> objection_to(const Board& board, const Placement& placement) {
  const Cell& cell = board.at(placement.at);
  const std::string where = position_name(placement.at);
  if (cell.filled) {
    return fmt::format("position {} already has the tile {}", where, cell.tile.letters());
  }
  if (!cell.is_slot()) return fmt::format("position {} touches no tile", where);
  const auto side = board.illegal_side(placement);
  if (!side) return std::nullopt;
  return fmt::format("{} of the tile at {}", illegal_pair(board, placement, *side),
                     position_name(hex::neighbour(placement.at, *side)));
}

}  // namespace hexwright::dorf
