#include "hexwright/ti4/formats/draft_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>

#include "hexwright/core/lists.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/ti4/formats/find_homes.hpp"
#include "hexwright/ti4/formats/heading.hpp"
#include "hexwright/ti4/formats/own_report.hpp"
#include "hexwright/ti4/formats/picks.hpp"
#include "hexwright/ti4/formats/slice_string.hpp"
#include "hexwright/ti4/formats/tile_file.hpp"

namespace hexwright::ti4 {
namespace {

constexpr std::string_view draft_mark = "ti4-draft";
constexpr std::string_view code_mark = "ti4-draft.";
constexpr std::size_t most_draft_lines = 400;

constexpr Names<20> draft_keys{"kind",  "board",    "sets", "seed", "tile", "player",   "slice",
                               "laid",  "factions", "pick", "turn", "id",   "revision", "map",
                               "homes", "bans",     "draw", "deal", "team", "partners"};

/// Talk may open with a key too, as "Map for Saturday" and our own "Pick 7 of 18" do. A line that
/// fails this and was the draft's is missed by a later check.
bool is_draft_line(std::string_view line) {
  const auto opens = [&](std::string_view key) { return opens_with(key, line); };
  if (!opens("end") && std::none_of(draft_keys.begin(), draft_keys.end(), opens)) return false;
  const auto words = text::split(line);
  if (words.size() <= 2) return true;
  if (opens("slice")) return resembles_tiles(line);
  if (opens("revision")) return text::parse_integer(words[1].text).has_value();
  return opens("pick") && words[2].text != "of" &&
         (line.find(':') != std::string_view::npos ||
          named<Item>(text::to_lower(words[1].text), item_names));
}

bool is_letter_or_digit(char c) {
  return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/// Keeps a name from being taken for a comment, a code fence or a spreadsheet's cell.
std::string escaped(std::string_view name) {
  std::string safe;
  for (const char c : name) {
    const bool is_special = std::string_view("%#/`\"[],;|").find(c) != std::string_view::npos;
    safe += is_special ? fmt::format("%{:02X}", c) : std::string(1, c);
  }
  return safe;
}

std::string ids_of(const std::vector<Tile>& tiles) {
  std::string ids;
  for (const Tile tile : tiles) ids += " " + tile->id;
  return ids;
}

std::vector<std::string> lines_of_map(const Galaxy& map) {
  std::vector<std::string> lines{"map", "homes"};
  for (int position = 0; position < map.extent(); ++position) {
    lines[0] += " " + spell_cell(map[position], Dialect::exact);
  }
  for (const int home : map.seating()) lines[1] += " " + std::to_string(home);
  return lines;
}

std::vector<std::string> lines_of_options(const Offer& offer) {
  std::vector<std::string> lines = transformed(
      offer.teams.names, [](const std::string& team) { return "team " + escaped(team); });
  if (offer.teams.seats != TeamSeats::free) {
    lines.push_back("partners " + name_of(offer.teams.seats, team_seats_names));
  }
  if (offer.deals_factions) lines.emplace_back("deal factions");
  if (offer.ban_round.bans == 0) return lines;
  lines.push_back(fmt::format("bans {}", offer.ban_round.bans));
  lines.push_back(fmt::format("draw {}", offer.ban_round.drawn));
  for (const Faction* faction : offer.ban_round.sure) lines.back() += " " + faction->id;
  return lines;
}

/// All but the first line. A file names who made each pick, and a code saves that room.
std::vector<std::string> lines_of(const Draft& draft, bool names_pickers) {
  const Offer& offer = draft.offer();
  const std::optional<Galaxy>& map = offer.table.map;
  std::vector<std::string> lines{"kind " + name_of(offer.table.kind, draft_kind_names)};
  lines = lines + (map ? lines_of_map(*map) : std::vector{"board " + offer.table.board->id});
  lines.push_back("sets " + text::join(names_in(offer.sets), " "));
  lines.push_back(fmt::format("seed {}", offer.seed));
  std::vector<Tile> used = map ? map->tiles() : tiles_of(offer.pool);
  for (const Candidate& candidate : offer.factions) used.push_back(candidate.homes.front());
  for (const Tile tile : used) {
    if (tile->set != Set::own) continue;
    const std::string line = "tile " + write_own_tile(*tile);
    if (std::count(lines.begin(), lines.end(), line) == 0) lines.push_back(line);
  }
  for (const std::string& name : offer.players) lines.push_back("player " + escaped(name));
  for (std::size_t i = 0; i < offer.pool.slices.size(); ++i) {
    lines.push_back("slice" + ids_of(offer.pool.slices[i]) +
                    (offer.labels[i].empty() ? "" : " = " + escaped(offer.labels[i])));
  }
  if (!offer.pool.common.empty()) lines.push_back("laid" + ids_of(offer.pool.common));
  lines = lines + lines_of_options(offer);
  if (draft.turns() != 0) lines.push_back(fmt::format("turn {}", draft.turns()));
  // Until something but a pick happens, the offer and the picks are the whole history.
  if (const History& history = draft.history(); history.revision != std::ssize(draft.picks())) {
    const std::vector<std::string> earlier(history.marks.begin(), history.marks.end() - 1);
    lines.push_back("id " + history.id);
    lines.push_back(fmt::format("revision {} {}", history.revision, text::join(earlier, " ")));
  }
  lines.emplace_back("factions");
  for (const Candidate& candidate : offer.factions) lines.back() += " " + id_of(candidate);
  for (int turn = 0; turn < static_cast<int>(draft.picks().size()); ++turn) {
    const std::string picker =
        names_pickers ? escaped(offer.players[draft.picker(turn)]) + ": " : "";
    lines.push_back("pick " + picker + spell_pick(draft.picks()[turn], offer));
  }
  lines.emplace_back("end");
  return lines;
}

/// The file's lines that a code stands for. All get the number of the line that holds it.
std::vector<text::Line> decode(std::string_view code, int number) {
  std::vector<text::Line> lines{{number, std::string(draft_mark) + " "}};
  for (const char c : code.substr(code_mark.size())) {
    if (c == '_') {
      lines.push_back({number, ""});
    } else {
      lines.back().text += c == '.' ? ' ' : (c == '-' ? '%' : c);
    }
  }
  for (std::size_t i = 1; i < lines.size(); ++i) {
    lines[i].text = text::percent_decode(lines[i].text);
  }
  return lines;
}

/// Empty if the line holds none.
std::string_view code_in(std::string_view line) {
  const std::size_t start = line.find(code_mark);
  if (start == std::string_view::npos) return {};
  std::string_view code = line.substr(start);
  const auto end = std::find_if(code.begin(), code.end(), [](char c) {
    return !is_letter_or_digit(c) && c != '.' && c != '-' && c != '_';
  });
  code = code.substr(0, end - code.begin());
  // A file's name, such as ti4-draft.txt, is no code.
  if (code.size() <= code_mark.size() || code[code_mark.size()] < '0' ||
      code[code_mark.size()] > '9') {
    return {};
  }
  return code.substr(0, code.find_last_not_of("._") + 1);
}

class DraftReader {
 public:
  DraftReader(std::vector<text::Line> lines, const text::Source& source, bool is_code)
      : source_(source), is_code_(is_code) {
    take_heading(lines, draft_mark, "a draft", source, is_draft_line);
    drop_remarks(lines, is_draft_line);
    if (lines.size() > most_draft_lines) {
      throw text::InputError("this draft is too long", source.at(),
                             fmt::format("the limit is {} lines", most_draft_lines));
    }
    if (lines.empty() || !opens_with("end", lines.back().text)) {
      throw text::InputError(
          "this draft does not stop at 'end': it is cut short, or a line has gone astray",
          source.at(lines.empty() ? 0 : lines.back().number),
          "copy all of it: its last word is 'end'");
    }
    lines.pop_back();
    for (const text::Line& line : lines) file_away(line);
  }

  Draft read() {
    lexicon_.catalogue = read_stored_tiles(entries_["tile"], source_);
    Offer offer{.catalogue = lexicon_.catalogue,
                .table = read_table(),
                .sets = read_sets(),
                .seed = read_seed()};
    for (const text::Line& line : entries_["player"]) {
      offer.players.push_back(text::percent_decode(text::trim(line.text)));
    }
    for (const text::Line& line : entries_["slice"]) {
      const std::size_t equals = std::min(line.text.find('='), line.text.size());
      const std::string_view text = line.text;
      offer.pool.slices.push_back(
          read_slice(words_in(text.substr(0, equals)), offer.table.kind, at(line), lexicon_));
      const std::size_t label = std::min(text.find_first_not_of(" ,;", equals + 1), text.size());
      offer.labels.push_back(clean_label(text::percent_decode(text.substr(label))));
    }
    if (!offer.table.common.empty() || !entries_["laid"].empty()) {
      offer.pool.common = read_laid(offer.table);
    }
    const text::Line& factions = only("factions");
    for (const text::Token& word : words_in(factions.text)) {
      offer.factions.push_back(
          within(offer.catalogue.faction_named(word.text, at(factions)), offer.sets));
    }
    read_options(offer);
    Draft draft(std::move(offer), source_.at());
    for (const text::Line& line : entries_["pick"]) {
      make_pick(draft, text::percent_decode(line.text), at(line));
    }
    if (!entries_["turn"].empty()) draft.turn(read_number("turn", hex::sides - 1));
    if (!entries_["id"].empty() || !entries_["revision"].empty()) draft.resume(read_history());
    return draft;
  }

 private:
  [[nodiscard]] text::Place at(const text::Line& line) const { return source_.at(line.number); }

  [[nodiscard]] std::vector<text::Token> words_in(std::string_view text) const {
    std::vector<text::Token> words = text::split(text);
    for (text::Token& word : words) word.column = is_code_ ? 0 : word.column;
    return words;
  }

  /// Under its first word, which is blanked so that the columns stay.
  void file_away(text::Line line) {
    const auto words = text::split(line.text);
    const std::string key = words.empty() ? "" : text::to_lower(words.front().text);
    if (!named<int>(key, draft_keys)) {
      throw text::InputError(text::in_quotes(key) + " starts no line of a draft", at(line),
                             "use " + text::list_of({draft_keys.begin(), draft_keys.end()}, "or"));
    }
    // A spreadsheet leaves separators after the key, and at the end.
    const std::size_t value =
        line.text.find_first_not_of(" ,;|\"", line.text.find_first_not_of(" ,;|\"") + key.size());
    line.text.erase(line.text.find_last_not_of(" ,;|\"") + 1);
    const std::size_t blanked = std::min(value, line.text.size());
    entries_[key].push_back({line.number, line.text.replace(0, blanked, blanked, ' ')});
  }

  const text::Line& only(const std::string& key) {
    const std::vector<text::Line>& lines = entries_[key];
    if (lines.size() == 1) return lines.front();
    throw text::InputError(
        fmt::format("this draft has {} '{}' line", lines.empty() ? "no" : "a second", key),
        lines.empty() ? source_.at() : at(lines[1]), "it needs one");
  }

  DraftBoard read_table() {
    const auto kind =
        named<DraftKind>(text::to_lower(text::trim(only("kind").text)), draft_kind_names);
    if (!kind) {
      throw text::InputError("this kind of draft is not known", at(only("kind")),
                             "use milty, eq, nucleus, minor or map");
    }
    if (kind == DraftKind::map) return DraftBoard(read_finished_map());
    for (const Board& board : all_boards()) {
      if (board.id == text::to_lower(text::trim(only("board").text)) && !board.slices.empty()) {
        return {board, *kind};
      }
    }
    throw text::InputError("this is not a board with slices", at(only("board")),
                           "use one such as 6p");
  }

  Galaxy read_finished_map() {
    const text::Line& line = only("map");
    Words words;
    for (const text::Token& word : words_in(line.text)) {
      words.push_back(read_word(word.text, at(line), lexicon_));
    }
    HomeHints hints;
    for (const text::Token& word : words_in(only("homes").text)) {
      hints.homes.push_back(static_cast<int>(std::clamp<std::int64_t>(
          text::parse_integer(word.text).value_or(0), 0, position_count - 1)));
    }
    if (words.size() > position_count || hints.homes.empty()) {
      throw text::InputError("this is not a whole map", at(line),
                             "give a word for each position, and the homes");
    }
    Galaxy map = find_homes(words, hints, at(line)).galaxy;
    if (map.slots().empty() || !entries_["slice"].empty()) {
      throw text::InputError("a finished map has systems, and its draft no slices", at(line));
    }
    map.fix_first_seat(hints.homes.front());
    return map;
  }

  void read_options(Offer& offer) {
    for (const text::Line& line : entries_["team"]) {
      offer.teams.names.push_back(text::percent_decode(text::trim(line.text)));
    }
    if (!entries_["partners"].empty()) {
      const auto seats =
          named<TeamSeats>(text::to_lower(text::trim(only("partners").text)), team_seats_names);
      if (!seats) {
        throw text::InputError("partners cannot sit so", at(only("partners")),
                               "use free, opposite or neighbours");
      }
      offer.teams.seats = *seats;
    }
    offer.deals_factions = !entries_["deal"].empty();
    if (!entries_["bans"].empty()) offer.ban_round.bans = read_number("bans", max_bans);
    if (offer.ban_round.bans == 0) return;
    offer.ban_round.drawn = read_number("draw", max_faction_pool);
    const auto words = words_in(only("draw").text);
    for (auto word = words.begin() + 1; word != words.end(); ++word) {
      offer.ban_round.sure.push_back(
          offer.catalogue.faction_named(word->text, at(only("draw"))).faction);
    }
  }

  Sets read_sets() {
    Sets sets;
    for (const text::Token& word : words_in(only("sets").text)) {
      const auto set = named<Set>(text::to_lower(word.text), set_names);
      if (!set) {
        throw text::InputError(text::in_quotes(word.text) + " is not a set", at(only("sets")),
                               "use base, pok, te, ds, us or own");
      }
      sets.add(*set);
    }
    return sets;
  }

  std::uint64_t read_seed() {
    const std::string_view digits = text::trim(only("seed").text);
    std::uint64_t seed = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), seed);
    if (error == std::errc() && end == digits.data() + digits.size()) return seed;
    throw text::InputError(text::in_quotes(digits) + " is not a seed", at(only("seed")),
                           "use a whole number");
  }

  /// The first word of a line.
  int read_number(const std::string& key, int most) {
    const auto words = words_in(only(key).text);
    const auto number = words.empty() ? -1 : text::parse_integer(words.front().text).value_or(-1);
    if (number >= 0 && number <= most) return static_cast<int>(number);
    throw text::InputError(fmt::format("this '{}' line lacks its number", key), at(only(key)),
                           fmt::format("use 0 to {}", most));
  }

  History read_history() {
    const auto read_digest = [&](std::string_view word, const text::Line& line) {
      std::string digest = text::to_lower(word);
      if (!digest.empty() && digest.size() <= 32 &&
          digest.find_first_not_of("0123456789abcdef") == std::string::npos) {
        return digest;
      }
      throw text::InputError(text::in_quotes(word) + " is not as Hexwright wrote it", at(line),
                             "copy the draft again, or delete its 'id' and 'revision' lines");
    };
    History history{.id = read_digest(text::trim(only("id").text), only("id")),
                    .revision = read_number("revision", max_revision)};
    const auto words = words_in(only("revision").text);
    const auto kept = std::min<std::ptrdiff_t>(std::ssize(words) - 1, most_remembered_revisions);
    for (auto word = words.end() - kept; word != words.end(); ++word) {
      history.marks.push_back(read_digest(word->text, only("revision")));
    }
    return history;
  }

  std::vector<Tile> read_laid(const DraftBoard& table) {
    const text::Line& line = only("laid");
    const auto words = words_in(line.text);
    if (words.size() != table.common.size()) {
      throw text::InputError(
          "this lays " + text::count_of(static_cast<int>(words.size()), "tile"), at(line),
          fmt::format("this draft lays {} before the picks", table.common.size()));
    }
    std::vector<Tile> tiles;
    for (const text::Token& word : words) {
      const text::Place place = source_.at(line.number, word.column);
      const bool is_minor = table.takes_minor_faction(table.common[tiles.size()]);
      const Tile tile = tiles.emplace_back(read_tile(word.text, place, lexicon_));
      if (tile->role == (is_minor ? Role::home : Role::system)) continue;
      throw text::InputError("tile " + tile->id + " cannot lie here", place,
                             is_minor ? "use a home tile" : "use a blue or red tile");
    }
    return tiles;
  }

  const text::Source& source_;
  bool is_code_;
  std::map<std::string, std::vector<text::Line>> entries_;
  Lexicon lexicon_;
};

}  // namespace

bool is_draft(const text::Source& source) {
  const auto lines = text::read_lines(source);
  return std::any_of(lines.begin(), lines.end(), [](const text::Line& line) {
    return opens_with(draft_mark, line.text) || !code_in(line.text).empty();
  });
}

Draft read_draft(const text::Source& source) {
  const auto lines = text::read_data(
      source, [](std::string_view line) { return is_draft_line(line) || !code_in(line).empty(); });
  const text::Line* holder = nullptr;
  for (const text::Line& line : lines) {
    if (opens_with(draft_mark, lines.front().text) || code_in(line.text).empty()) continue;
    if (holder != nullptr && code_in(line.text) != code_in(holder->text)) {
      throw text::InputError("a second draft starts here", source.at(line.number),
                             "give only the latest");
    }
    holder = &line;
  }
  if (holder == nullptr && source.bytes.find("\"slices\"") != std::string_view::npos) {
    throw text::InputError(
        "this is another site's draft", source.at(),
        "draft its slices anew as the `pool`, or open it as a map if it is over");
  }
  if (holder == nullptr) return DraftReader(lines, source, false).read();
  Draft draft = DraftReader(decode(code_in(holder->text), holder->number), source, true).read();
  compare_rows(lines, draft.offer().pool.slices, source);
  compare_players(lines, source, draft);
  compare_drawing(lines, source, draft.galaxy());
  return draft;
}

std::string write_draft(const Draft& draft) {
  return fmt::format("{} 1\n{}\n", draft_mark, text::join(lines_of(draft, true), "\n"));
}

std::string write_draft_code(const Draft& draft) {
  std::string code = std::string(code_mark) + "1";
  for (const std::string& line : lines_of(draft, false)) {
    code += '_';
    for (const char c : line) {
      if (is_letter_or_digit(c) || c == ' ') {
        code += c == ' ' ? '.' : c;
      } else {
        code += fmt::format("-{:02X}", static_cast<unsigned char>(c));
      }
    }
  }
  return code;
}

}  // namespace hexwright::ti4
