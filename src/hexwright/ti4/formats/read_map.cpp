#include <fmt/format.h>

#include <algorithm>

#include "hexwright/core/check.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/ti4/board/boards.hpp"
#include "hexwright/ti4/board/lanes.hpp"
#include "hexwright/ti4/formats/draft_file.hpp"
#include "hexwright/ti4/formats/find_homes.hpp"
#include "hexwright/ti4/formats/links.hpp"
#include "hexwright/ti4/formats/own_report.hpp"
#include "hexwright/ti4/formats/site_json.hpp"
#include "hexwright/ti4/formats/template_file.hpp"

namespace hexwright::ti4 {
namespace {

constexpr std::size_t smallest_board = 32;

/// The words of a map as they were written, which may or may not start with the centre.
struct Written {
  Words words;
  bool centre_first = false;  ///< Known from the kind of link.
  bool has_commas = false;
  int line = 0;
  std::optional<int> players;  ///< Where a link says.
  Lexicon lexicon;
};

text::InputError second_map(const text::Source& source, int line) {
  return text::InputError("a second map starts here", source.at(line), "give one map at a time");
}

/// A lost word would shift every tile after it.
void reject_empty_word(std::string_view line, const text::Place& place) {
  bool after_word = false;
  int commas = 0;
  for (std::size_t i = 0; i < line.size(); ++i) {
    if (line[i] == ' ' || line[i] == '"') continue;
    if (line[i] == ',' || line[i] == ';') {
      ++commas;
      continue;
    }
    if (after_word && commas > 1) {
      text::Place at = place;
      at.column = static_cast<int>(i) + 1;
      throw text::InputError("a tile is missing between two separators", at, "write -1 for a hole");
    }
    after_word = true;
    commas = 0;
  }
}

void read_words(std::string_view line, text::Place place, bool in_link, Written& written) {
  reject_empty_word(line, place);
  written.has_commas = written.has_commas || line.find(',') != std::string_view::npos;
  for (const text::Token& token : split_tiles(line)) {
    place.column = in_link ? 0 : token.column;
    written.words.push_back(read_word(token.text, place, written.lexicon));
    if (written.words.back().braced && written.words.size() > 1) {
      throw text::InputError(text::in_quotes(token.text) + " names the centre too late", place,
                             "only the first tile may be in braces");
    }
    if (written.words.size() > position_count) break;
  }
}

/// Where a label such as "Map string:" ends; 0 if the line has none.
std::size_t label_length(std::string_view line) {
  constexpr std::size_t longest_label = 120;
  std::size_t colon = line.rfind(':', longest_label);
  // The colon of 83A:120 comes straight after a tile and straight before a digit.
  const auto is_in_tile = [&] {
    const std::size_t start = line.find_last_of(" ,;", colon) + 1;
    return resembles_tiles(line.substr(start, colon - start)) && line.substr(colon, 2) != ": ";
  };
  while (colon != std::string_view::npos && colon > 0 && is_in_tile()) {
    colon = line.rfind(':', colon - 1);
  }
  if (colon == std::string_view::npos) return 0;

  const auto is_a_ring = [](std::string_view part) {
    return split_tiles(part).size() >= hex::sides && resembles_tiles(part);
  };
  return !is_a_ring(line.substr(0, colon)) && is_a_ring(line.substr(colon + 1)) ? colon + 1 : 0;
}

/// Blanks what a sentence puts round the tiles, and keeps their columns.
void blank_label(std::string& line) {
  if (line.ends_with('.')) line.pop_back();
  const std::size_t length = label_length(line);
  line.replace(0, length, length, ' ');
}

std::optional<Written> read_link(const std::vector<text::Line>& lines, const text::Source& source,
                                 const Lexicon& lexicon) {
  std::optional<Link> link;
  for (const text::Line& line : lines) {
    const auto found = find_link(line, source);
    if (found && link && found->words != link->words) throw second_map(source, line.number);
    if (found && !link) link = found;
  }
  if (!link) return std::nullopt;
  if (link->is_pool) {
    throw text::InputError("this link holds slices", source.at(link->line), "read it as a pool");
  }
  Written written{.centre_first = link->centre_first,
                  .line = link->line,
                  .players = link->players,
                  .lexicon = lexicon};
  read_words(link->words, source.at(link->line), true, written);
  return written;
}

Words with_usual_centre(Words words) {
  words.insert(words.begin(), Word{{Kind::system, mecatol_rex({})}});
  return words;
}

bool is_plainly_centre(const Word& first) {
  return first.braced || (first.cell.tile != nullptr && first.cell.tile->role == Role::centre);
}

/// Beside a line that is a whole known board, other numbers are a title or a second map. Joined to
/// it, they would make a larger map that nobody meant.
void reject_strays(const std::vector<text::Line>& lines, const Written& all,
                   const text::Source& source) {
  const auto is_a_board = [](const Words& words) {
    const Words laid = is_plainly_centre(words.front()) ? words : with_usual_centre(words);
    return laid.size() <= position_count && fits_known_board(laid);
  };
  if (lines.size() == 1 || all.words.empty() || is_a_board(all.words)) return;
  for (const text::Line& line : lines) {
    if (split_tiles(line.text).size() < smallest_board) continue;
    Written alone{.lexicon = all.lexicon};
    read_words(line.text, source.at(line.number), false, alone);
    if (!is_a_board(alone.words)) continue;
    const int stray = lines[line.number == lines.front().number ? 1 : 0].number;
    throw text::InputError(
        fmt::format("this line has more tiles, but line {} is a whole map", line.number),
        source.at(stray), "leave it out, or put all the tiles of a larger map on one line");
  }
}

Written read_string(std::vector<text::Line> lines, const text::Source& source,
                    const Lexicon& lexicon) {
  for (text::Line& line : lines) blank_label(line.text);
  text::drop_talk(lines, tile_words(4));
  Written written{.line = lines.front().number, .lexicon = lexicon};
  bool has_whole_map = false;
  for (const text::Line& line : lines) {
    if (line.text.find("://") != std::string::npos) {
      throw text::InputError("this link holds no tiles", source.at(line.number),
                             "open it and copy the map string, or give a link with tiles= or map=");
    }
    const bool is_whole_map = split_tiles(line.text).size() >= smallest_board;
    if (is_whole_map && has_whole_map) throw second_map(source, line.number);
    has_whole_map = has_whole_map || is_whole_map;
    read_words(line.text, source.at(line.number), false, written);
  }
  reject_strays(lines, written, source);
  return written;
}

bool starts_with_centre(const Written& written) {
  const Words& words = written.words;
  if (written.centre_first || is_plainly_centre(words.front())) return true;
  if (!written.has_commas) return false;

  // What is left may be keeganw's list with another tile at the centre.
  if (words.size() >= position_count) return true;
  if (fits_known_board(with_usual_centre(words))) return false;
  const bool dashed =
      std::any_of(words.begin(), words.end(), [](const Word& word) { return word.dashed; });
  const bool has_mecatol = std::any_of(words.begin(), words.end(), [](const Word& word) {
    return word.cell.tile != nullptr && word.cell.tile->role == Role::centre;
  });
  const int count = static_cast<int>(words.size());
  const bool fills_rings =
      count == ring_start(ring_of(count - 1) + 1) && words.back().cell.kind != Kind::parked;
  return dashed || has_mecatol || fills_rings || fits_known_board(words);
}

void add_reading_warnings(const Words& words, ReadMap& read) {
  const auto unfilled = std::count_if(words.begin(), words.end(), [](const Word& word) {
    return word.sense == Word::Sense::unfilled;
  });
  if (unfilled > 0) {
    read.warnings.push_back("the map leaves " + text::count_of(unfilled, "slot") +
                            " open, and open slots are read as holes");
  }
  for (const Word& word : words) {
    if (word.in_lab == nullptr) continue;
    read.warnings.push_back(
        fmt::format("tile {} is taken for the home of {}; if the map is from ti4-lab, where it is "
                    "that of {}, give that as the `dialect`",
                    word.cell.tile->id, word.cell.tile->faction, word.in_lab->faction));
  }
  const int last = static_cast<int>(words.size()) - 1;
  const bool has_holes = std::any_of(words.begin(), words.end(), [](const Word& word) {
    return word.cell.kind == Kind::hole || word.cell.kind == Kind::parked;
  });
  if (!has_holes && read.warnings.empty() && last + 1 != ring_start(ring_of(last) + 1) &&
      !match_board(read.galaxy)) {
    read.warnings.push_back(
        fmt::format("the string ends inside ring {} and matches no known board: check that no tile "
                    "is missing or extra",
                    ring_of(last)));
  }
}

/// ti4-lab, if the text has its address, or an id that only that site uses.
std::optional<Author> evident_author(const std::vector<text::Line>& lines) {
  for (const text::Line& line : lines) {
    const std::string lower = text::to_lower(line.text);
    if (lower.find("tidraft.") != std::string::npos ||
        lower.find("ti4-lab.") != std::string::npos) {
      return Author::lab;
    }
    for (const text::Token& word : split_tiles(lower)) {
      if (word.text == "4224" || word.text == "4225" || word.text == "4226") return Author::lab;
    }
  }
  return std::nullopt;
}

ReadMap lay_out(const Written& written, HomeHints hints, const text::Source& source) {
  if (!hints.players) hints.players = written.players;
  if (written.words.empty()) {
    throw text::InputError("there is no map here", source.at(), "give a map string or a link");
  }
  const text::Place place = source.at(written.line);
  const bool fits = written.words.size() <= position_count;
  const Words words =
      fits && starts_with_centre(written) ? written.words : with_usual_centre(written.words);
  if (words.size() > position_count) {
    throw text::InputError("the map has too many tiles", place,
                           fmt::format("the limit is {} rings, or {} tiles round the centre",
                                       max_rings, position_count - 1));
  }
  ReadMap read = find_homes(words, hints, place);
  add_reading_warnings(words, read);
  return read;
}

/// Tabletop Simulator's string has no home tiles, so those are not compared. Nor are twin lanes.
bool is_same_board(const Galaxy& one, const Galaxy& other) {
  const auto plainly = [](const Galaxy& galaxy) {
    return write_map(with_lanes_from({Set::pok}, galaxy), Dialect::tts);
  };
  return plainly(one) == plainly(other);
}

/// Beside a link, a string may repeat the map, and say more of its homes and lanes. It may not
/// differ.
void compare_strings(std::vector<text::Line> lines, const Written& link, const text::Source& source,
                     Galaxy& galaxy) {
  constexpr std::ptrdiff_t smallest_map = 18;
  for (text::Line& line : lines) {
    if (find_link(line, source)) continue;
    blank_label(line.text);
    const auto words = split_tiles(line.text);
    const auto tiles = std::count_if(words.begin(), words.end(), [](const text::Token& word) {
      return resembles_tile(word.text) && word.text.find('/') == std::string_view::npos;
    });
    if (tiles < smallest_map || 4 * tiles < 3 * static_cast<std::ptrdiff_t>(words.size())) continue;
    const auto differs = [&] {
      return text::InputError(
          fmt::format("this string and the link on line {} are different maps", link.line),
          source.at(line.number), "give only the one that you mean");
    };
    const Written written = read_string({line}, source, link.lexicon);
    Galaxy repeated;
    try {
      repeated = lay_out(written, {.homes = galaxy.positions_of(Kind::home)}, source).galaxy;
    } catch (const text::InputError&) {
      throw differs();
    }
    if (!is_same_board(repeated, galaxy)) throw differs();
    for (const int lane : repeated.positions_of(Kind::lane)) {
      if (is_late_lane(*repeated[lane].tile)) galaxy[lane] = repeated[lane];
    }
    for (const int home : repeated.positions_of(Kind::home)) {
      const Tile tile = repeated[home].tile;
      if (tile == nullptr) continue;
      if (galaxy[home].tile != nullptr && galaxy[home].tile->number != tile->number) {
        throw differs();
      }
      galaxy[home].tile = tile;
    }
  }
}

/// The caller's tiles, and those own tiles of a draft that it lacks.
Catalogue with_tiles_of(const Draft& draft, const Catalogue& catalogue) {
  std::vector<System> lacking;
  for (const Tile tile : draft.offer().catalogue.tiles()) {
    if (catalogue.find(tile->id) == nullptr) lacking.push_back(*tile);
  }
  return lacking.empty() ? catalogue : catalogue.with(std::move(lacking));
}

/// With the link and the strings of its report, which must agree with it.
ReadMap drafted_map(const std::vector<text::Line>& lines, const text::Source& source,
                    Lexicon lexicon) {
  const Draft draft = read_draft(source);
  if (!draft.is_over()) {
    throw text::InputError("this is a draft that is not over", source.at(),
                           "open it as a draft, and make its last picks");
  }
  // Through a string, so that every tile comes from one catalogue.
  lexicon.catalogue = with_tiles_of(draft, lexicon.catalogue);
  const Galaxy galaxy = draft.galaxy();
  const HomeHints hints{.homes = galaxy.positions_of(Kind::home)};
  ReadMap read = lay_out(read_string({{0, write_map(galaxy, Dialect::exact)}}, source, lexicon),
                         hints, source);
  read.galaxy.fix_first_seat(galaxy.seating().front());
  read.sitters = draft.sitters();
  read.catalogue = lexicon.catalogue;
  if (const auto link = read_link(lines, source, lexicon)) {
    if (!is_same_board(lay_out(*link, hints, source).galaxy, read.galaxy)) {
      throw text::InputError("this link and the draft are different maps", source.at(link->line),
                             "give only the one that you mean");
    }
    compare_strings(lines, *link, source, read.galaxy);
    read.origin = origin_in(lines);
  }
  return read;
}

ReadMap read_any_map(const text::Source& source, const HomeHints& hints, const Lexicon& lexicon) {
  if (auto read = read_json_map(source, hints, lexicon)) return std::move(*read);
  const auto lines = text::read_data(source, text::several_items(tile_words(4)));
  if (is_template(source)) {
    throw text::InputError("this is a template, not a map", source.at(), "load it as a template");
  }
  if (lines.empty()) return lay_out({}, hints, source);
  const Lexicon known{lexicon.catalogue, lexicon.author ? lexicon.author : evident_author(lines)};
  if (is_draft(source)) return drafted_map(lines, source, known);
  const auto link = read_link(lines, source, known);
  if (!link) return lay_out(read_string(lines, source, known), hints, source);

  ReadMap read = lay_out(*link, hints, source);
  compare_strings(lines, *link, source, read.galaxy);
  compare_drawing(lines, source, read.galaxy);
  read.origin = origin_in(lines);
  return read;
}

}  // namespace

ReadMap read_map(const text::Source& source, const HomeHints& hints, const Lexicon& lexicon) {
  ReadMap read = read_any_map(source, hints, lexicon);
  if (read.galaxy.slots().empty()) {
    throw text::InputError("the map has no systems", source.at(),
                           "give a whole map string or a link");
  }
  HEXWRIGHT_CHECK(read.galaxy.is_consistent());
  return read;
}

}  // namespace hexwright::ti4
