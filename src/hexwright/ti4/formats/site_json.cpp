#include "hexwright/ti4/formats/site_json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "hexwright/core/lists.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/ti4/draft/draft.hpp"
#include "hexwright/ti4/formats/find_homes.hpp"
#include "hexwright/ti4/generate/edit.hpp"

namespace hexwright::ti4 {
namespace {

using SiteJson = nlohmann::json;

/// Null where there is none.
const SiteJson& member_of(const SiteJson& object, const std::string& key) {
  static const SiteJson none;
  const auto found = object.find(key);
  return found == object.end() ? none : *found;
}

/// The sites write a number as a number or as a string. Empty for anything else.
std::string word_of(const SiteJson& value) {
  if (value.is_string()) return value.get<std::string>();
  return value.is_number() ? value.dump() : "";
}

/// From the first brace to the last, so that a title or a code fence may lie round it.
std::optional<SiteJson> parse_export(const text::Source& source) {
  const std::string_view bytes = source.bytes;
  if (!is_site_json(bytes)) return std::nullopt;
  const std::size_t start = bytes.find('{');
  if (constexpr text::Limits limits; bytes.size() > limits.bytes) {
    throw text::InputError("the text is too large", source.at(),
                           fmt::format("the limit is {} bytes", limits.bytes));
  }
  const auto line_at = [&](std::size_t offset) {
    const std::string_view before = bytes.substr(0, offset);
    return source.at(1 + static_cast<int>(std::count(before.begin(), before.end(), '\n')));
  };
  const std::size_t last = bytes.rfind('}');
  const std::size_t end = last != std::string_view::npos && last > start ? last + 1 : bytes.size();
  for (const std::string_view talk : {bytes.substr(0, start), bytes.substr(end)}) {
    for (const text::Line& line : text::read_lines({.bytes = talk})) {
      if (!resembles_tiles(line.text)) continue;
      throw text::InputError("there are tiles outside the JSON",
                             line_at(talk.data() == bytes.data() ? 0 : end), "give the JSON alone");
    }
  }
  const std::string accepted = "export it again, and copy all of one export";
  try {
    return SiteJson::parse(bytes.substr(start, end - start));
  } catch (const SiteJson::parse_error& error) {
    throw text::InputError("this JSON is cut short or damaged", line_at(start + error.byte - 1),
                           accepted);
  } catch (const SiteJson::out_of_range&) {
    throw text::InputError("this JSON has a number that is too large", source.at(), accepted);
  }
}

/// "000", or a ring and two digits that count clockwise from 01 at north. Nothing off the board.
std::optional<int> async_position(const std::string& name, const text::Source& source) {
  const auto number = text::parse_integer(name);
  if (!number && !name.empty()) return std::nullopt;
  if (number == 0) return centre;
  const std::int64_t ring = number.value_or(0) / 100;
  const std::int64_t along = number.value_or(0) % 100;
  if (ring < 1 || ring > max_rings || along < 1 || along > ring * hex::sides) {
    throw text::InputError(
        text::in_quotes(name) + " is not a position", source.at(),
        fmt::format("use 000, or 101 to {}{}", max_rings, max_rings * hex::sides));
  }
  return ring_start(static_cast<int>(ring)) + static_cast<int>(along) - 1;
}

ReadMap read_async_map(const SiteJson& tiles, const HomeHints& hints, const text::Source& source,
                       const Lexicon& lexicon) {
  Words words(position_count);
  std::vector<std::string> off_board;
  PositionSet seen;
  for (const SiteJson& entry : tiles) {
    const std::string id = word_of(member_of(entry, "tileID"));
    const std::string name = word_of(member_of(entry, "position"));
    const auto position = async_position(name, source);
    if (id.empty()) continue;
    if (!position) {
      off_board.push_back(text::in_quotes(id));
      continue;
    }
    if (seen.has(*position)) {
      throw text::InputError("two tiles lie at position " + name, source.at(), "give one for each");
    }
    seen.add(*position);
    words[*position] = read_word(id, source.at(), lexicon);
  }
  ReadMap read = find_homes(words, hints, source.at());
  if (!off_board.empty()) {
    read.warnings.push_back("these tiles lie off the board, and are left out: " +
                            text::list_of(off_board));
  }
  return read;
}

/// The site's own answer wraps its export in one more object.
const SiteJson& milty_export(const SiteJson& all) {
  return all.contains("slices") ? all : member_of(all, "draft");
}

ReadPool read_milty_pool(const SiteJson& draft, std::optional<DraftKind> kind,
                         const text::Source& source, Lexicon lexicon) {
  lexicon.author = lexicon.author.value_or(Author::miltydraft);
  const SiteJson& slices = member_of(draft, "slices");
  if (!slices.is_array() || slices.empty() || slices.size() > max_slices) {
    throw text::InputError(fmt::format("this JSON does not list 1 to {} slices", max_slices),
                           source.at(), "give what miltydraft exports");
  }
  const auto evident = kind_with_slices_of(member_of(slices.front(), "tiles").size());
  ReadPool pool{.kind = kind.value_or(evident.value_or(DraftKind::milty))};
  for (const SiteJson& slice : slices) {
    std::vector<std::string> ids;
    for (const SiteJson& id : member_of(slice, "tiles")) ids.push_back(word_of(id));
    const std::string joined = text::join(ids, ",");
    std::vector<text::Token> words = split_tiles(joined);
    for (text::Token& word : words) word.column = 0;
    pool.slices.push_back(read_slice(words, pool.kind, source.at(), lexicon));
    pool.labels.push_back(clean_label(word_of(member_of(slice, "label"))));
  }
  for (const SiteJson& name : member_of(draft, "factions")) pool.factions.push_back(word_of(name));
  return pool;
}

ReadMap read_milty_map(const SiteJson& draft, const text::Source& source, const Lexicon& lexicon) {
  const std::vector<Slice> pool = read_milty_pool(draft, DraftKind::milty, source, lexicon).slices;
  const SiteJson& players = member_of(member_of(draft, "draft"), "players");
  if (players.size() < min_drafters || players.size() > max_players) {
    throw text::InputError("this is a pool of slices, not a map", source.at(),
                           "draft it, or assemble a map from each seat's slice");
  }
  std::vector<Slice> drafted(players.size());
  std::vector<std::string> factions(players.size());
  ReadMap read{.sitters = std::vector<Sitter>(factions.size())};
  for (const SiteJson& player : players) {
    const std::string name = word_of(member_of(player, "name"));
    const auto picked = [&](const std::string& key) {
      std::string pick = word_of(member_of(player, key));
      if (!pick.empty()) return pick;
      throw text::InputError(
          fmt::format("this draft is not over: {} has no {}", text::in_quotes(name), key),
          source.at(), "export it after the last pick, or read it as a pool of slices");
    };
    const auto index = [&](const std::string& key, std::size_t count) {
      const std::int64_t number = text::parse_integer(picked(key)).value_or(-1);
      if (number >= 0 && number < static_cast<std::int64_t>(count)) {
        return static_cast<std::size_t>(number);
      }
      throw text::InputError(fmt::format("{} has no such {}", text::in_quotes(name), key),
                             source.at(), fmt::format("use 0 to {}", count - 1));
    };
    const std::size_t seat = index("position", drafted.size());
    if (!drafted[seat].empty()) {
      throw text::InputError(fmt::format("two players have position {}", seat), source.at());
    }
    drafted[seat] = pool[index("slice", pool.size())];
    factions[seat] = picked("faction");
    read.sitters[seat] = {name, static_cast<int>(seat) + 1};
  }
  check_names(transformed(read.sitters, &Sitter::name), source.at());
  try {
    const Sets sets = sets_evident_in(pool, true);
    read.galaxy = assemble(drafted, slice_board(static_cast<int>(drafted.size()), sets),
                           lexicon.catalogue, sets);
    seat_factions(read.galaxy, factions, lexicon.catalogue);
  } catch (const text::InputError& error) {
    throw text::InputError(error.cause(), source.at());
  }
  read.galaxy.fix_first_seat(read.galaxy.seating().front());
  return read;
}

}  // namespace

bool is_site_json(std::string_view text) {
  const std::size_t key = std::min(text.find("\"mapInfo\""), text.find("\"slices\""));
  // Our own answer on a draft has slices too.
  return key != std::string_view::npos && text.find('{') < key &&
         text.find("\"ti4-draft.") == std::string_view::npos;
}

std::optional<ReadMap> read_json_map(const text::Source& source, const HomeHints& hints,
                                     const Lexicon& lexicon) {
  const auto all = parse_export(source);
  if (!all) return std::nullopt;
  if (!all->contains("mapInfo")) return read_milty_map(milty_export(*all), source, lexicon);
  return read_async_map(member_of(*all, "mapInfo"), hints, source, lexicon);
}

std::optional<ReadPool> read_json_pool(const text::Source& source, std::optional<DraftKind> kind,
                                       const Lexicon& lexicon) {
  const auto all = parse_export(source);
  if (!all) return std::nullopt;
  if (!all->contains("mapInfo")) return read_milty_pool(milty_export(*all), kind, source, lexicon);
  throw text::InputError("this is a map, not a pool of slices", source.at(), "open it as a map");
}

}  // namespace hexwright::ti4
