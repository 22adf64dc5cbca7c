#include "hexwright/ti4/formats/tile_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/hex/axial.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/ti4/formats/heading.hpp"
#include "hexwright/ti4/formats/spelling.hpp"

namespace hexwright::ti4 {
namespace {

constexpr Names<hex::sides> side_names{"N", "NE", "SE", "S", "SW", "NW"};
constexpr int lowest_own_number = 200;
constexpr int highest_own_number = 99'999;
constexpr std::size_t most_of_a_sort = 3;
constexpr std::size_t most_specialties = 2;
constexpr std::size_t longest_name = 40;
constexpr int richest_planet = 9;

using Tokens = std::vector<text::Token>;

/// The first word of a planet's name that could as well be something else on its tile, where a
/// comma was lost or the values come late. "Alpha Centauri" and "Oluz Station" are names by their
/// capitals.
std::optional<text::Token> word_out_of_place(std::string_view name) {
  const bool has_capitals = text::to_lower(name) != name;
  const Tokens words = text::split(name, " ");
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string word = text::to_lower(words[i].text);
    const std::string next = i + 1 < words.size() ? text::to_lower(words[i + 1].text) : "";
    const bool is_plain = word == "wormhole" || word == "legendary" ||
                          named<Anomaly>(word, anomaly_names) ||
                          named<Anomaly>(word + "_" + next, anomaly_names) ||
                          named<Trait>(word, trait_names) || named<Tech>(word, tech_names);
    const bool may_be_name = word == "station" || named<Wormhole>(word, wormhole_names);
    if (words.size() > 1 && (is_plain || (may_be_name && has_capitals && word == words[i].text))) {
      return words[i];
    }
  }
  return std::nullopt;
}

/// Reads "9001 blue: Avalon 2/1 cultural biotic, alpha wormhole".
class OwnTileReader {
 public:
  OwnTileReader(const text::Line& line, const text::Source& source, bool is_typed)
      : line_(line), source_(source), is_typed_(is_typed) {}

  System read() && {
    const std::string_view text = line_.text;
    const std::size_t colon = std::min(text.find(':'), text.size());
    read_head(words_in(text.substr(0, colon)));
    for (const text::Token& part :
         text::split(text.substr(std::min(colon + 1, text.size())), ",;")) {
      const Tokens words = words_in(part.text);
      if (words.empty()) continue;
      if (tile_.role == Role::hyperlane) {
        for (const text::Token& word : words) read_line_of_lane(word);
      } else if (!read_feature(words)) {
        read_planet(words);
      }
    }
    if (colon == text.size()) {
      refuse({text}, "this line has no colon", "write a tile as in 9001 blue: Avalon 2/1 cultural");
    }
    if (tile_.planets.size() > most_of_a_sort ||
        tile_.wormholes.size() + tile_.anomalies.size() > most_of_a_sort) {
      refuse({text}, "this tile holds too much",
             "the limits are 3 planets, and 3 wormholes and anomalies");
    }
    if (tile_.role == Role::hyperlane && tile_.lanes.empty()) {
      refuse({text}, "this lane has no lines", "name the sides that each joins, as in N-S, NE-SW");
    }
    std::stable_partition(tile_.planets.begin(), tile_.planets.end(),
                          [](const Planet& planet) { return !planet.station; });
    return std::move(tile_);
  }

 private:
  static Tokens words_in(std::string_view part) { return text::split(part, " ,;"); }

  [[noreturn]] void refuse(const text::Token& word, const std::string& cause,
                           const std::string& accepted) const {
    const auto column = static_cast<int>(word.text.data() - line_.text.data()) + 1;
    throw text::InputError(cause, source_.at(line_.number, column), accepted);
  }

  [[nodiscard]] std::string name_from(Tokens::const_iterator first,
                                      Tokens::const_iterator last) const {
    std::vector<std::string> words;
    for (auto word = first; word != last; ++word) words.emplace_back(word->text);
    std::string name = text::printable(text::join(words, " "));
    if (name.empty() || name.size() > longest_name) {
      refuse({line_.text}, "a name is missing or too long",
             "a planet or a faction has one of 1 to 40 bytes");
    }
    return name;
  }

  void read_head(const Tokens& words) {
    const std::string sort = words.size() < 2 ? "" : text::to_lower(words[1].text);
    if (sort == "home") {
      tile_ = {.back = Back::green,
               .role = Role::home,
               .faction = name_from(words.begin() + 2, words.end())};
    } else if (sort == "lane" && words.size() == 2) {
      tile_ = {.back = Back::hyperlane, .role = Role::hyperlane};
    } else if ((sort == "blue" || sort == "red") && words.size() == 2) {
      tile_.back = sort == "blue" ? Back::blue : Back::red;
    } else {
      refuse({line_.text}, "this line does not start a tile",
             "give its number, then blue, red, lane, or home and the faction, then a colon");
    }
    read_id(words.front());
  }

  void read_id(const text::Token& word) {
    const std::string typed = text::to_upper(word.text);
    const bool has_side = typed.ends_with('A') || typed.ends_with('B');
    const auto number =
        text::parse_integer(typed.substr(0, typed.size() - (has_side ? 1 : 0))).value_or(0);
    if (number < 1 || number > highest_own_number || has_side != (tile_.role == Role::hyperlane)) {
      refuse(word, text::in_quotes(word.text) + " cannot be this tile's number",
             "use 200 to 99999, with A or B after it for a lane and for nothing else");
    }
    tile_.number = static_cast<int>(number);
    tile_.id = std::to_string(number) + (has_side ? typed.substr(typed.size() - 1) : "");
    const Tile known = find_tile(tile_.id);
    if (known != nullptr && is_late_lane(*known)) return;
    if (number < lowest_own_number || find_in_any_dialect(std::to_string(number), {}) != nullptr) {
      refuse(word, "the number " + tile_.id + " belongs to a published tile",
             "use one from 5000 on");
    }
  }

  void read_line_of_lane(const text::Token& word) {
    const std::string ends = text::to_upper(word.text);
    const std::size_t dash = ends.find('-');
    const auto one = named<int>(ends.substr(0, dash), side_names);
    const auto other = named<int>(ends.substr(dash + 1), side_names);
    if (!one || !other || one == other) {
      refuse(word, text::in_quotes(word.text) + " is not a line of a lane",
             "join two of N, NE, SE, S, SW and NW, as in N-S");
    }
    const std::pair<int, int> ordered = std::minmax(*one, *other);
    if (std::count(tile_.lanes.begin(), tile_.lanes.end(), ordered) == 0) {
      tile_.lanes.push_back(ordered);
    }
  }

  bool read_feature(const Tokens& words) {
    std::string name;
    for (const text::Token& word : words) {
      name += (name.empty() ? "" : "_") + text::to_lower(word.text);
    }
    if (name.ends_with("_wormhole")) name.erase(name.rfind('_'));
    const auto wormhole = named<Wormhole>(name, wormhole_names);
    const auto anomaly = named<Anomaly>(name, anomaly_names);
    if (wormhole) tile_.wormholes.push_back(*wormhole);
    if (anomaly) tile_.anomalies.push_back(*anomaly);
    return wormhole || anomaly || name == "empty";
  }

  void read_planet(const Tokens& words) {
    const auto values = std::find_if(words.begin(), words.end(), [](const text::Token& word) {
      return word.text.find('/') != std::string_view::npos;
    });
    if (values == words.end()) {
      refuse(words.front(),
             text::in_quotes(words.front().text) + " starts no planet, wormhole or anomaly",
             "write them as in Avalon 2/1 cultural, alpha wormhole, gravity rift");
    }
    const std::size_t slash = values->text.find('/');
    const auto resources = text::parse_integer(values->text.substr(0, slash)).value_or(-1);
    const auto influence = text::parse_integer(values->text.substr(slash + 1)).value_or(-1);
    if (std::min(resources, influence) < 0 || std::max(resources, influence) > richest_planet) {
      refuse(*values, text::in_quotes(values->text) + " is not resources and influence",
             "use 0 to 9 for each, as in 2/1");
    }
    Planet planet{name_from(words.begin(), values), static_cast<int>(resources),
                  static_cast<int>(influence)};
    if (planet.name.size() > 2 && planet.name.starts_with('\'') && planet.name.ends_with('\'')) {
      planet.name = planet.name.substr(1, planet.name.size() - 2);
    } else if (const auto stray = word_out_of_place(planet.name); stray && is_typed_) {
      refuse(words.front(),
             fmt::format("{} would be part of a planet's name, {}", text::in_quotes(stray->text),
                         text::in_quotes(planet.name)),
             "put a comma between two things, and a planet's qualities after its values; or put "
             "the name in single quotes");
    }
    for (auto word = values + 1; word != words.end(); ++word) read_quality(*word, planet);
    tile_.planets.push_back(std::move(planet));
  }

  void read_quality(const text::Token& word, Planet& planet) const {
    const std::string name = text::to_lower(word.text);
    const auto trait = named<Trait>(name, trait_names);
    const auto tech = named<Tech>(name, tech_names);
    if (trait && std::count(planet.traits.begin(), planet.traits.end(), *trait) == 0) {
      planet.traits.push_back(*trait);
    } else if (tech && planet.tech.size() < most_specialties) {
      planet.tech.push_back(*tech);
    } else if (name == "legendary" || name == "station") {
      (name == "station" ? planet.station : planet.legendary) = true;
    } else {
      refuse(word,
             "a planet cannot have " + text::in_quotes(word.text) + (trait || tech ? " too" : ""),
             "use each trait once, up to two specialties, legendary or station; put a comma before "
             "the next thing");
    }
  }

  const text::Line& line_;
  const text::Source& source_;
  bool is_typed_;
  System tile_;
};

bool names_tile(std::string_view line) {
  const Tokens words = text::split(line, " ,;:");
  const auto is_id_and_sort = [](const text::Token& id, const text::Token& next) {
    const std::string sort = text::to_lower(next.text);
    return resembles_tile(id.text) &&
           (sort == "blue" || sort == "red" || sort == "lane" || sort == "home");
  };
  return std::adjacent_find(words.begin(), words.end(), is_id_and_sort) != words.end();
}

Catalogue read_own_tiles(const std::vector<text::Line>& lines, const text::Source& source,
                         bool is_typed) {
  std::vector<System> own;
  for (const text::Line& line : lines) {
    if (own.size() == max_own_tiles) {
      throw text::InputError("there are too many tiles", source.at(line.number),
                             fmt::format("the limit is {}", max_own_tiles));
    }
    const System tile = OwnTileReader(line, source, is_typed).read();
    const auto is_same = [&](const System& other) {
      const bool two_sides =
          tile.role == Role::hyperlane && other.role == Role::hyperlane && tile.id != other.id;
      return other.number == tile.number && !two_sides;
    };
    if (std::any_of(own.begin(), own.end(), is_same)) {
      throw text::InputError("there is already a tile " + tile.id, source.at(line.number),
                             "give each its own number");
    }
    own.push_back(tile);
  }
  return Catalogue().with(std::move(own));
}

}  // namespace

Catalogue read_tile_file(const text::Source& source) {
  std::vector<text::Line> lines = text::read_data(source, names_tile);
  take_heading(lines, "ti4-tiles", "a file of tiles", source, names_tile);
  drop_remarks(lines, [](std::string_view line) {
    return line.find_first_of(":/0123456789") != std::string_view::npos;
  });
  if (lines.empty()) {
    throw text::InputError("this file has no tiles", source.at(), "give one to a line");
  }
  return read_own_tiles(lines, source, true);
}

Catalogue read_stored_tiles(const std::vector<text::Line>& lines, const text::Source& source) {
  return read_own_tiles(lines, source, false);
}

std::string write_tile_file(const Catalogue& catalogue) {
  std::string lines;
  for (const Tile tile : catalogue.tiles()) {
    if (tile->set == Set::own) lines += write_own_tile(*tile) + "\n";
  }
  return lines.empty() ? "" : "ti4-tiles 1\n" + lines;
}

std::string write_own_tile(System system) {
  for (Planet& planet : system.planets) {
    if (word_out_of_place(planet.name)) planet.name = "'" + planet.name + "'";
  }
  if (system.role == Role::home) {
    return fmt::format("{} home {}: {}", system.id, system.faction, describe(system));
  }
  if (system.role != Role::hyperlane) {
    return fmt::format("{} {}: {}", system.id, name_of(system.back, back_names), describe(system));
  }
  std::vector<std::string> lines;
  lines.reserve(system.lanes.size());
  for (const auto& [one, other] : system.lanes) {
    lines.push_back(name_of(one, side_names) + "-" + name_of(other, side_names));
  }
  return system.id + " lane: " + text::join(lines, ", ");
}

}  // namespace hexwright::ti4
