#include "hexwright/terra/formats/game_header.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/terra/formats/game_commands.hpp"
#include "hexwright/terra/formats/published.hpp"
#include "hexwright/terra/formats/read_map.hpp"
#include "hexwright/terra/formats/start_vp.hpp"
#include "hexwright/terra/formats/write_map.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra {

bool GameHeader::read_note(const text::Line& line) {
  const std::size_t mark = line.text.find("##");
  if (mark == std::string::npos) return false;
  const std::string_view note = std::string_view(line.text).substr(mark + 2);
  const std::vector<text::Token> words = text::split(note);
  const std::string name = words.size() < 2 ? "" : text::to_lower(words[0].text);
  const text::Place place = source_.at(line.number);
  if (name == "terrain") {
    try {
      terrain_ = read_map({text::trim(note.substr(words[0].column + name.size()))});
    } catch (const text::InputError& error) {
      throw text::InputError(error.cause(), place, error.accepted());
    }
  } else if (name == "start-vp") {
    vp_of_2017_ = words[1].text == "2017";
    if (!vp_of_2017_ && words[1].text != "20") {
      throw text::InputError(text::in_quotes(words[1].text) + " is not a table of starting VP",
                             place, "use 20 or 2017");
    }
  } else if (name == "vp-by-seat") {
    for (auto word = words.begin() + 1; word != words.end(); ++word) {
      vp_by_seat_.push_back(read_vp(word->text, place));
    }
  } else {
    return line.text.find_first_not_of(" \"") == mark;
  }
  return true;
}

bool GameHeader::read(const text::Line& line) {
  const std::string lowered = text::to_lower(line.text);
  const std::vector<text::Token> tokens = text::split(lowered, " ,;|:");
  const auto word = [&](std::size_t index) {
    return index < tokens.size() ? tokens[index].text : "";
  };
  const text::Place place = source_.at(line.number);
  if (word(0) == "option") {
    read_option(word(1), line.number);
  } else if (word(0) == "map") {
    map_id_ = word(1);
    map_line_ = line.number;
  } else if (word(0) == "round" && word(2) == "scoring") {
    set_scoring(
        static_cast<int>(std::clamp<std::int64_t>(text::parse_integer(word(1)).value_or(0), 0, 9)),
        word(3), line.number);
  } else if (word(0) == "score") {
    for (int round = 1; round < std::ssize(tokens); ++round) {
      set_scoring(round, word(round), line.number);
    }
  } else if (word(0) == "delete" || (word(0) == "removing" && word(1) == "tile")) {
    const std::string_view code = word(word(0) == "delete" ? 1 : 2);
    removed_.add(
        rules::all_bonuses[read_tile_index(code, "bon", std::ssize(rules::all_bonuses), place)]);
  } else if (word(0) == "setup") {
    add_seat(read_faction(word(1), place), std::nullopt, line.number);
  } else if (word(0) == "final-scoring") {
    read_final_tile(word(1), line.number);
  } else if (word(0) == "added" && word(1) == "final") {
    read_final_tile(word(4), line.number);
  } else if (word(0) == "faction-variant") {
    throw text::InputError("'faction-variant' changes a faction's rules, which is not supported",
                           place);
  } else if (word(0) == "randomize" && word(1).starts_with('v')) {
    throw text::InputError("'randomize' hides which scoring and bonus tiles the game has", place,
                           "give the ledger, which is the table on the game's page");
  } else {
    notice_options(lowered, line.number);
    if (word(0) == "player") ++players_named_;
    return word(0) == "player" || word(0) == "player-count";
  }
  return true;
}

void GameHeader::notice_options(std::string_view talk, int line) {
  if (!setup_.seats.empty()) return;
  for (std::size_t i = 0; i < rules::all_options.size(); ++i) {
    if (talk.find(rules::option_codes.values[i]) != talk.npos) option_talked_of_[i] = line;
  }
}

void GameHeader::read_option(std::string_view name, int line) {
  if (name == "email-notify" || name == "maintain-player-order" ||
      name == "fire-and-ice-factions") {
    return;
  }
  constexpr std::string_view drafts = "fire-and-ice-factions/variable";
  for (const std::string_view draft : {"", "_v2", "_v3", "_v4"}) {
    if (!name.starts_with(drafts) || name.substr(drafts.size()) != draft) continue;
    drafts_option_ = name;
    drafts_line_ = line;
    return;
  }
  const auto* found = std::find(rules::option_codes.begin(), rules::option_codes.end(), name);
  if (found == rules::option_codes.end()) {
    throw text::InputError(
        fmt::format("the option {} is not supported", text::in_quotes(name)), source_.at(line),
        "the options are " +
            text::list_of({rules::option_codes.begin(), rules::option_codes.end()}));
  }
  setup_.options.add(rules::all_options[found - rules::option_codes.begin()]);
}

void GameHeader::read_final_tile(std::string_view name, int line) {
  const auto& codes = rules::final_tile_codes;
  const auto* found = std::find(codes.begin(), codes.end(), name);
  if (found == codes.end()) {
    throw text::InputError(text::in_quotes(name) + " is not a final scoring tile", source_.at(line),
                           "use " + text::list_of({codes.begin(), codes.end()}, "or"));
  }
  const rules::FinalTile tile = rules::all_final_tiles[found - codes.begin()];
  if (setup_.final_tile.value_or(tile) != tile) {
    throw text::InputError("a game has only one final scoring tile", source_.at(line));
  }
  setup_.final_tile = tile;
  setup_.options.add(rules::Option::final_scoring);
}

void GameHeader::check_fire_and_ice(const text::Place& place) const {
  if (setup_.options.has(rules::Option::final_scoring) && !setup_.final_tile) {
    throw text::InputError("the game has Fire & Ice's final scoring, and no line names its tile",
                           place, "add a line such as 'final-scoring connected-clusters'");
  }
  for (const rules::Setup::Entrant& seat : setup_.seats) {
    const std::optional<rules::Option>& option = rules::rulebook().factions[seat.faction].option;
    const std::string_view title = rules::faction_titles[seat.faction];
    if (option == rules::Option::variable_factions && drafts_line_ > 0) {
      throw text::InputError(
          fmt::format("the option {} has the {} as they were before the rule change of 2015",
                      text::in_quotes(drafts_option_), title),
          source_.at(drafts_line_),
          fmt::format("only {} is supported",
                      rules::option_codes[rules::Option::variable_factions]));
    }
    if (option && !setup_.options.has(*option)) {
      throw text::InputError(
          fmt::format("the {} are a faction of Fire & Ice, and the game lacks their option", title),
          place, fmt::format("add the line 'option {}'", rules::option_codes[*option]));
    }
  }
}

void GameHeader::set_scoring(int round, std::string_view code, int line) {
  const text::Place place = source_.at(line);
  if (round < 1 || round > rules::last_round) {
    throw text::InputError("a game has six rounds, each with one scoring tile", place);
  }
  const auto& tiles = rules::all_scoring_tiles;
  const rules::ScoringTile tile = tiles[read_tile_index(code, "score", std::ssize(tiles), place)];
  if (round > rules::rulebook().scoring[tile].latest_round) {
    throw text::InputError(fmt::format("{} cannot fall in round {}", code_of(tile), round), place);
  }
  for (int other = 1; other <= rules::last_round; ++other) {
    if (other != round && has_scoring_[other - 1] && setup_.scoring[other - 1] == tile) {
      throw text::InputError(code_of(tile) + " is used in two rounds", place);
    }
  }
  setup_.scoring[round - 1] = tile;
  has_scoring_[round - 1] = true;
}

void GameHeader::add_seat(rules::FactionId faction, std::optional<int> start_vp, int line) {
  const auto& factions = rules::rulebook().factions;
  for (const rules::Setup::Entrant& other : setup_.seats) {
    if (factions[other.faction].home != factions[faction].home) continue;
    throw text::InputError(fmt::format("the {} and the {} {}", rules::faction_titles[other.faction],
                                       rules::faction_titles[faction],
                                       is_of_base_game(faction) ? "have the same home terrain"
                                                                : "are two sides of one board"),
                           source_.at(line));
  }
  check_room_for_seat(line);
  setup_.seats.push_back({faction, start_vp.value_or(this->start_vp()[faction])});
}

rules::StartVp GameHeader::start_vp() const {
  rules::StartVp vp = vp_of_2017_ || map_id_ == original_2017_id ? rules::start_vp_of_2017()
                                                                 : rules::even_start_vp();
  if (setup_.seats.size() < vp_by_seat_.size()) vp.values.fill(vp_by_seat_[setup_.seats.size()]);
  return vp;
}

EnumSet<rules::Bonus> GameHeader::bonuses() const {
  EnumSet<rules::Bonus> bonuses;
  for (const rules::Bonus tile : rules::all_bonuses) {
    const std::optional<rules::Option>& option = rules::rulebook().bonuses[tile].option;
    if (!removed_.has(tile) && (!option || setup_.options.has(*option))) bonuses.add(tile);
  }
  return bonuses;
}

int GameHeader::open_seats() const {
  const int seats =
      players_named_ > 0 ? players_named_ : bonuses().count() - rules::spare_bonus_tiles;
  const int taken = static_cast<int>(setup_.seats.size()) + empty_seats_;
  return std::max(std::clamp(seats, rules::min_players, rules::max_players) - taken, 0);
}

void GameHeader::add_empty_seat(int line) {
  check_room_for_seat(line);
  ++empty_seats_;
}

void GameHeader::check_room_for_seat(int line) const {
  if (std::ssize(setup_.seats) + empty_seats_ < rules::max_players) return;
  throw text::InputError("a game has at most 5 players", source_.at(line));
}

Map GameHeader::map() const {
  if (terrain_) return *terrain_;
  if (map_id_.empty() || map_id_ == original_2017_id) return read_map({"original"});
  for (const PublishedMap& published : published_maps()) {
    Map map = read_map({published.text});
    if (snellman_id(map) == map_id_) return map;
  }
  throw text::InputError(fmt::format("the map {} is not a published one", text::in_quotes(map_id_)),
                         source_.at(map_line_), "give the map as well as the game");
}

rules::Setup GameHeader::setup(int line, int open_seats) const {
  const text::Place place = source_.at(line);
  const auto* missing = std::find(has_scoring_.begin(), has_scoring_.end(), false);
  if (missing != has_scoring_.end()) {
    throw text::InputError(
        fmt::format("no scoring tile is given for round {}", missing - has_scoring_.begin() + 1),
        place,
        "give a whole ledger or command list, from its first line: the site shows only a ledger's "
        "end until you press Load full log");
  }
  const int players = static_cast<int>(setup_.seats.size()) + open_seats;
  if (players < rules::min_players) {
    throw text::InputError("the record sets up " + text::count_of(players, "faction"), place,
                           "a game has 2 to 5");
  }
  for (std::size_t i = 0; i < rules::all_options.size(); ++i) {
    if (option_talked_of_[i] == 0 || setup_.options.has(rules::all_options[i])) continue;
    throw text::InputError(
        "this line names an option, and no line sets it", source_.at(option_talked_of_[i]),
        fmt::format("write 'option {}' on a line of its own", rules::option_codes.values[i]));
  }
  check_fire_and_ice(place);
  rules::Setup setup = setup_;
  setup.bonuses = bonuses();
  const int seats = players + empty_seats_;
  if (setup.bonuses.count() != seats + rules::spare_bonus_tiles) {
    throw text::InputError(
        "the game has " + text::count_of(setup.bonuses.count(), "bonus tile"), place,
        fmt::format("{} players use {}", seats, seats + rules::spare_bonus_tiles));
  }
  return setup;
}

}  // namespace hexwright::terra
