#include "hexwright/dorf/formats/game_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "hexwright/dorf/formats/board_file.hpp"
#include "hexwright/dorf/formats/fields.hpp"
#include "hexwright/dorf/rules/wording.hpp"
#include "hexwright/text/encoding.hpp"
#include "hexwright/text/talk.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::dorf {
namespace {

constexpr std::string_view game_file_name = "hexwright-dorf-game";
constexpr int game_file_version = 1;
constexpr std::int64_t max_score = 1'000'000'000'000;
constexpr std::array<std::string_view, 11> line_keys{
    "tile",  "next",  "waiting",      "mode",          "stack",     "moves-left",
    "score", "level", "flags-closed", "quests-failed", "difficulty"};

bool names_game_file(std::string_view line) {
  line = line.substr(0, std::min(line.find('#'), line.find("//")));
  return text::to_lower(line).find(game_file_name) != std::string::npos;
}

bool resembles_key(std::string_view word) {
  const std::string lower = text::to_lower(word);
  return std::any_of(line_keys.begin(), line_keys.end(), [&](std::string_view key) {
    return lower.starts_with(key.substr(0, 5)) || text::is_one_slip_from(lower, key);
  });
}

/// A tile makes a line data, and so does a key with its number.
bool has_game_items(std::string_view line) {
  const auto words = text::split(line, " ,;|=");
  for (std::size_t i = 0; i < words.size(); ++i) {
    std::string_view word = words[i].text.substr(0, words[i].text.find('@'));
    const bool is_edges = word.size() == sides &&
                          text::to_upper(word).find_first_not_of(terrain_letters) == word.npos;
    if (is_edges || (word.size() > 1 && parse_segments(word))) return true;
    if (word.ends_with(':')) word.remove_suffix(1);
    const bool is_key =
        std::find(line_keys.begin(), line_keys.end(), text::to_lower(word)) != line_keys.end();
    if (!is_key || i + 1 == words.size()) continue;
    const std::string_view value = words[i + 1].text;
    if (text::parse_decimal(value)) return true;
    if (words.size() == 2 && (value.size() == 1 || text::to_lower(word) == "mode")) return true;
  }
  return false;
}

/// For a short line, most of which is these.
int game_items_in(std::string_view word) {
  return resembles_key(word) || word.find_first_of("0123456789") != word.npos ? 1 : 0;
}

/// Without a title above or a remark below. A line that starts as the file's own do is neither.
std::vector<text::Line> without_talk(std::vector<text::Line> lines) {
  for (const bool is_top : {true, false}) {
    text::drop_title(lines, [&](std::string_view line) {
      const auto words = text::split(line);
      // Below the data, a word and a number may be a counter under a wrong name.
      const bool may_be_counter =
          !is_top && words.size() == 2 && text::parse_integer(words[1].text).has_value();
      return names_game_file(line) || has_game_items(line) ||
             text::holds_data(line, {game_items_in, 6}) || may_be_counter ||
             (!words.empty() && resembles_key(words[0].text));
    });
    std::reverse(lines.begin(), lines.end());
  }
  return lines;
}

std::vector<text::Line> lines_of_game(const text::Source& source) {
  return read_tile_lines(source, has_game_items,
                         max_waiting_tiles + known_tiles + line_keys.size());
}

/// What follows the kind's letter. Nothing if it is not an aim.
std::optional<Aim> parse_aim(std::string_view rest) {
  if (rest == "FLAG") return Aim{Goal::close};
  Aim aim;
  if (rest.starts_with('=')) {
    aim.goal = Goal::exactly;
    rest.remove_prefix(1);
  } else if (rest.ends_with('+') || rest.ends_with('?')) {
    aim.goal = rest.ends_with('+') ? Goal::at_least : Goal::unknown;
    rest.remove_suffix(1);
  } else {
    return std::nullopt;
  }
  const auto target = text::parse_integer(rest);
  if (!target || *target < 0 || *target > max_target) return std::nullopt;
  aim.target = static_cast<int>(*target);
  return aim;
}

std::string aim_text(Aim aim) {
  if (aim.goal == Goal::close) return "flag";
  const int target = std::max(aim.target, 0);
  if (aim.goal == Goal::exactly) return fmt::format("={}", target);
  return fmt::format("{}{}", target, aim.goal == Goal::at_least ? '+' : '?');
}

class GameFileReader {
 public:
  explicit GameFileReader(const text::Source& source) : source_(source) {}

  Game read() && {
    const std::vector<text::Line> lines = without_talk(lines_of_game(source_));
    for (const text::Line& line : lines) {
      const Fields fields(source_, line);
      if (fields.size() == 0) continue;
      if (&line == lines.data()) {
        read_first_line(fields);
      } else {
        read_line(text::to_lower(fields[0]), fields);
      }
    }
    if (game_.board.size() == 0) {
      throw text::InputError("the game has no tiles", source_.at(),
                             "add a line such as tile 0 0 G");
    }
    if (!given_.contains("difficulty")) {
      game_.standing.pace.difficulty = usual_difficulty(game_.standing.mode);
    }
    check_quests(game_, source_.at());
    return std::move(game_);
  }

 private:
  static void read_first_line(const Fields& fields) {
    if (fields.size() == 2 && text::to_lower(fields[0]) == game_file_name &&
        text::parse_integer(fields[1]) == game_file_version) {
      return;
    }
    const bool has_name = text::to_lower(fields[0]) == game_file_name;
    throw text::InputError(
        has_name ? "this is not a game file that this version of Hexwright reads"
                 : "a game file cannot begin with this line",
        fields.place(),
        fmt::format("one begins with '{} {}', and {}", game_file_name, game_file_version,
                    has_name ? "a later number needs a later Hexwright"
                             : "a note above that can start with #"));
  }

  void read_line(const std::string& key, const Fields& fields) {
    if (key == "tile") {
      read_tile_line(fields);
    } else if (key == "next") {
      fields.expect(2, 2, "next RRDGGR");
      if (game_.next.size() == known_tiles) {
        throw text::InputError("this is a fourth next tile", fields.place(), "give up to three");
      }
      game_.next.push_back(read_piece(fields[1], fields.place_of(1)));
    } else if (key == "waiting") {
      fields.expect(4, 4, "waiting -3 1 88");
      if (game_.waiting.size() == max_waiting_tiles) {
        throw text::InputError("too many tiles are waiting", fields.place(),
                               "the limit is " + with_commas(max_waiting_tiles));
      }
      game_.waiting.push_back(
          {fields.coordinate(1), fields.coordinate(2), fields.number(3, 0, max_coordinate)});
    } else if (key == game_file_name) {
      throw text::InputError("a second game starts here", fields.place(), "give one at a time");
    } else {
      read_counter(key, fields);
    }
  }

  void read_counter(const std::string& key, const Fields& fields) {
    if (std::find(line_keys.begin(), line_keys.end(), key) == line_keys.end()) {
      throw text::InputError(text::in_quotes(fields[0]) + " does not start a line of a game file",
                             fields.place_of(0),
                             "use " + text::list_of({line_keys.begin(), line_keys.end()}, "or"));
    }
    fields.expect(2, 2, key + (key == "mode" ? " Classic" : " 1"));
    if (!given_.insert(key).second) {
      throw text::InputError(key + " is given twice", fields.place(), "give it once");
    }
    Standing& standing = game_.standing;
    if (key == "mode") standing.mode = mode(fields);
    if (key == "stack") standing.stack = fields.number(1, 0, max_count);
    if (key == "moves-left") standing.moves_left = fields.number(1, 0, max_count);
    if (key == "score") standing.score = fields.wide_number(1, 0, max_score);
    if (key == "level") standing.pace.level = fields.number(1, 0, max_count);
    if (key == "flags-closed") standing.flags_closed = fields.number(1, 0, max_count);
    if (key == "quests-failed") standing.quests_failed = fields.number(1, 0, max_count);
    if (key == "difficulty") standing.pace.difficulty = difficulty(fields);
  }

  static Mode mode(const Fields& fields) {
    for (std::size_t i = 0; i < mode_names.size(); ++i) {
      if (text::to_lower(mode_names[i]) == text::to_lower(fields[1])) return static_cast<Mode>(i);
    }
    throw text::InputError(text::in_quotes(fields[1]) + " is not a mode", fields.place_of(1),
                           "use " + text::list_of({mode_names.begin(), mode_names.end()}, "or"));
  }

  static int difficulty(const Fields& fields) {
    const auto factor = text::parse_decimal(fields[1]);
    if (factor && *factor >= 0 && *factor * 100 <= max_difficulty) {
      return static_cast<int>(std::lround(*factor * 100));
    }
    throw text::InputError(text::in_quotes(fields[1]) + " is not a difficulty", fields.place_of(1),
                           fmt::format("use a number from 0 to {}", max_difficulty / 100));
  }

  void read_tile_line(const Fields& fields) {
    fields.expect(4, 6, "tile 1 0 RRDGGR");
    const Axial at = fields.position(1);
    Piece piece = read_piece(fields[3], fields.place_of(3));
    for (std::size_t i = 4; i < fields.size(); ++i) {
      const std::string mark = text::to_lower(fields[i]);
      if (mark != "guessed" && mark != "preplaced") {
        throw text::InputError(text::in_quotes(fields[i]) + " is not a mark", fields.place_of(i),
                               "use guessed or preplaced");
      }
      (mark == "guessed" ? piece.is_guessed : piece.is_preplaced) = true;
    }
    const Placement placement{at, piece.tile()};
    if (game_.board.at(placement.at).filled || game_.board.illegal_side(placement)) {
      throw text::InputError(objection_to(game_.board, placement).value(), fields.place());
    }
    if (game_.board.size() == max_tiles) throw too_many_tiles(source_.at());
    game_.set_up(placement.at, piece);
    check_spread(game_.board, source_);
  }

  const text::Source& source_;
  Game game_{.origin = Origin::game_file};
  std::set<std::string> given_;
};

}  // namespace

Piece read_piece(std::string_view word, const text::Place& place) {
  const std::string_view tile = word.substr(0, word.find('@'));
  Piece piece;
  if (const auto segments = parse_segments(tile)) {
    piece.segments = *segments;
  } else if (tile.find(':') == std::string_view::npos) {
    piece = Piece(read_tile(tile, place));
  } else {
    throw bad_segments(tile, place);
  }
  if (tile.size() == word.size()) return piece;

  const std::string quest = text::to_upper(word.substr(tile.size() + 1));
  const std::size_t kind = quest.empty() ? std::string_view::npos : kind_letters.find(quest[0]);
  if (quest.size() > 1) piece.aim = parse_aim(std::string_view(quest).substr(1));
  if (kind == std::string_view::npos || (quest.size() > 1 && !piece.aim)) {
    throw text::InputError(text::in_quotes(word.substr(tile.size())) + " is not a quest", place,
                           "after the @ put D, F, R, T or W, and then 30+ for at least 30, =30 for "
                           "exactly 30, or flag");
  }
  piece.quest = all_kinds[kind];
  if (!piece.segments.has(*piece.quest)) {
    throw text::InputError(
        fmt::format("{} has no {} for its quest", text::in_quotes(tile), name_of(*piece.quest)),
        place, "give the quest the letter of one of the tile's terrains");
  }
  return piece;
}

std::string write_piece(const Piece& piece) {
  std::string word = piece.is_as_guessed() ? piece.tile().letters() : piece.segments.text();
  if (piece.quest) word += {'@', letter_of(*piece.quest)};
  return piece.aim ? word + aim_text(*piece.aim) : word;
}

bool is_game_file(const text::Source& source) {
  // Room for comments, a title and a code fence above the first line.
  constexpr std::size_t most_bytes_before = 4096;
  for (std::string_view rest = source.bytes.substr(0, most_bytes_before); !rest.empty();) {
    if (names_game_file(text::take_line(rest))) return true;
  }
  return false;
}

Game read_game_file(const text::Source& source) { return GameFileReader(source).read(); }

std::string write_game_file(const Game& game, std::string_view comments) {
  const Standing& standing = game.standing;
  std::string out = fmt::format("{} {}\n{}mode {}\n", game_file_name, game_file_version, comments,
                                name_of(standing.mode));
  const auto end = std::back_inserter(out);
  for (const WaitingTile& tile : game.waiting) {
    fmt::format_to(end, "waiting {} {} {}\n", tile.section_x, tile.section_y, tile.id);
  }
  const std::vector<Piece> pieces = game.pieces();
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    const Piece& piece = pieces[i];
    const Position position = position_of(game.board[game.board.order()[i]].at);
    fmt::format_to(end, "tile {} {} {}{}{}\n", position.a, position.b, write_piece(piece),
                   piece.is_guessed && !piece.is_as_guessed() ? " guessed" : "",
                   piece.is_preplaced ? " preplaced" : "");
  }
  // What every move changes comes last, so that two states of a game differ only near the end.
  if (standing.stack) fmt::format_to(end, "stack {}\n", std::min(*standing.stack, max_count));
  if (standing.moves_left) fmt::format_to(end, "moves-left {}\n", *standing.moves_left);
  fmt::format_to(end, "score {}\nlevel {}\nflags-closed {}\nquests-failed {}\ndifficulty {}\n",
                 standing.score, standing.pace.level, standing.flags_closed, standing.quests_failed,
                 standing.pace.difficulty / 100.0);
  for (const Piece& piece : game.next) fmt::format_to(end, "next {}\n", write_piece(piece));
  return out;
}

std::string comments_in(const text::Source& source) {
  const std::vector<text::Line> lines = lines_of_game(source);
  const std::vector<text::Line> data = without_talk(lines);
  std::string comments;
  for (const text::Line& line : lines) {
    if (line.number >= data.front().number && line.number <= data.back().number) continue;
    comments += fmt::format("# {}\n", text::printable(text::trim(line.text)));
  }
  for (std::string_view rest = text::as_utf8(source); !rest.empty();) {
    const std::string_view line = text::take_line(rest);
    const std::size_t start = std::min(line.find('#'), line.find("//"));
    if (start != std::string_view::npos) comments += text::printable(line.substr(start)) + '\n';
  }
  return comments;
}

void check_quests(Game& game, const text::Place& place) {
  if (game.quests.size() > max_open_quests) {
    throw text::InputError("too many quests are open", place,
                           "the limit is " + with_commas(max_open_quests));
  }
  std::vector<Axial> ended;
  for (const Quest& quest : game.quests) {
    if (verdict_on(quest.aim, game.groups[game.group_of(quest)]) != Verdict::open) {
      ended.push_back(quest.at);
    }
  }
  if (ended.empty()) return;
  game.warnings.push_back(fmt::format(
      "by Hexwright's count the quest on {} has already ended, so its progress may be wrong",
      positions_in_words(ended)));
}

std::string positions_in_words(const std::vector<Axial>& positions) {
  constexpr std::size_t most_named = 20;
  std::vector<std::string> names;
  for (std::size_t i = 0; i < std::min(positions.size(), most_named); ++i) {
    names.push_back(position_name(positions[i]));
  }
  if (positions.size() > most_named) {
    names.push_back(fmt::format("{} more", positions.size() - most_named));
  }
  return (positions.size() == 1 ? "the tile at " : "the tiles at ") + text::list_of(names);
}

}  // namespace hexwright::dorf
