#include "hexwright/terra/formats/game_commands.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "hexwright/terra/rules/queries.hpp"
#include "hexwright/text/words.hpp"

namespace hexwright::terra {
namespace {

using rules::Action;
using rules::Verb;

constexpr std::array<std::string_view, 19> verbs{
    "build",  "dig",     "burn",    "action",     "transform",     "upgrade", "send",
    "bridge", "connect", "advance", "convert",    "leech",         "decline", "pass",
    "done",   "resign",  "gain",    "pick-color", "unlock-terrain"};

template <class Enum, std::size_t Size>
std::optional<Enum> with_code(std::string_view word,
                              const EnumArray<Enum, std::string_view, Size>& codes) {
  const auto found = std::find(codes.begin(), codes.end(), text::to_upper(word));
  if (found == codes.end()) return std::nullopt;
  return static_cast<Enum>(found - codes.begin());
}

/// Takes a command apart from the front. Blanks are optional wherever a number meets a word.
class CommandReader {
 public:
  CommandReader(std::string_view command, const rules::Game& game, rules::Seat seat,
                const text::Place& place)
      : command_(command),
        lowered_(text::to_lower(command)),
        rest_(lowered_),
        game_(game),
        seat_(seat),
        place_(place) {}

  std::optional<Action> read() {
    if (accept("wait") || rest_.starts_with('[')) return std::nullopt;
    // Only a favour that the supply lacks can be given up, and the rules never owe such a one.
    if (rest_.starts_with('-') && rest_.ends_with("gain_favor")) return std::nullopt;
    const Action action = read_action();
    if (!text::trim(rest_).empty()) fail("the end of the command");
    return action;
  }

 private:
  [[noreturn]] void fail(std::string_view expected) const {
    throw text::InputError(fmt::format("{} is not a command", text::in_quotes(command_)), place_,
                           fmt::format("expected {}", expected));
  }

  bool accept(std::string_view start) {
    rest_ = text::trim(rest_);
    if (!rest_.starts_with(start)) return false;
    rest_.remove_prefix(start.size());
    return true;
  }
  void expect(std::string_view start) {
    if (!accept(start)) fail(text::in_quotes(start));
  }

  std::string_view take_until(std::size_t end) {
    const std::string_view taken = rest_.substr(0, end);
    rest_.remove_prefix(taken.size());
    return taken;
  }
  std::string_view word() {
    rest_ = text::trim(rest_);
    return take_until(rest_.find_first_of(" :"));
  }

  /// A count that is left out is 1.
  int count(int least = 1) {
    constexpr int most = 999;
    rest_ = text::trim(rest_);
    const std::string_view digits = take_until(rest_.find_first_not_of("0123456789"));
    const std::int64_t number = digits.empty() ? 1 : text::parse_integer(digits).value_or(-1);
    if (number < least || number > most) fail(fmt::format("a count from {} to {}", least, most));
    return static_cast<int>(number);
  }

  template <class Enum, std::size_t Size>
  Enum one_of(const EnumArray<Enum, std::string_view, Size>& codes, std::string_view taken) {
    if (const auto found = with_code(taken, codes)) return *found;
    fail(text::list_of({codes.begin(), codes.end()}, "or"));
  }

  template <class Tile, std::size_t Count>
  Tile tile(std::string_view taken, std::string_view prefix, const std::array<Tile, Count>& tiles) {
    return tiles[read_tile_index(taken, prefix, static_cast<int>(Count), place_)];
  }

  rules::Site site() {
    const std::string name = text::to_upper(word());
    for (rules::Site each = 0; each < game_.land->size(); ++each) {
      if (game_.land->name_of(each) == name) return each;
    }
    throw text::InputError(fmt::format("the map has no land hex {}", text::in_quotes(name)),
                           place_);
  }

  [[nodiscard]] Terrain colour(std::string_view taken) const {
    const std::optional<Terrain> found = terrain_called(taken);
    if (!found || !is_colour(*found)) fail("yellow, brown, black, blue, green, gray or red");
    return *found;
  }

  Action read_token() {
    for (const std::string_view part : {"p3", "for", "vp"}) expect(part);
    return Action(Verb::buy_token);
  }

  Action read_action() {
    if (accept("+")) return read_gain();
    if (accept("-")) return read_loss();
    const std::string_view verb = word();
    if (verb == "build") return Action::build(site());
    if (verb == "dig") return Action::dig(count());
    if (verb == "burn") return Action::burn(count(0));
    if (verb == "action") return Action::use(one_of(rules::space_codes, word()));
    if (verb == "transform") return read_transform();
    if (verb == "upgrade") return read_upgrade();
    if (verb == "send") return read_priest();
    if (verb == "bridge") return read_bridge();
    if (verb == "connect") return Action::connect(read_river());
    if (verb == "advance") return read_advance();
    if (verb == "convert") return read_conversion();
    if (verb == "leech" || verb == "decline") return read_answer(verb == "leech");
    if (verb == "pass") return read_pass();
    if (verb == "pick-color") return Action::pick(colour(word()));
    if (verb == "unlock-terrain") return read_unlocking();
    if (verb == "gain") return read_token();
    if (verb == "done") return Action(Verb::end_turn);
    if (verb == "resign") return Action(Verb::drop_out);
    if (verb == "cult_income_for_faction") return Action(Verb::collect_reward);
    if (verb == "other_income_for_faction") return Action(Verb::collect_income);
    if (verb == "score_resources") return Action(Verb::score_leftovers);
    fail("one such as build, dig, transform, upgrade, send, action, advance, convert or pass");
  }

  Action read_unlocking() {
    return accept("gain-priest") ? Action::keep_priest() : Action::unlock(colour(word()));
  }

  Action read_gain() {
    const int many = count(0);
    if (accept("vp")) {
      expect("for");
      if (accept("network")) return Action(Verb::score_network);
      for (const std::string_view tile : rules::final_tile_codes) {
        if (accept(tile)) return Action(Verb::score_final_tile);
      }
      return Action::score(one_of(rules::track_codes, word()));
    }
    const std::string_view what = word();
    if (what.starts_with("tw")) return Action::take(tile(what, "tw", rules::all_town_tiles), many);
    if (what.starts_with("fav") && many == 1) {
      return Action::take(tile(what, "fav", rules::all_favours));
    }
    return Action::step_up(one_of(rules::track_codes, what), many);
  }

  Action read_loss() {
    const int many = count();
    const std::string_view what = word();
    if (const auto track = with_code(what, rules::track_codes)) {
      return Action::step_back(*track, many);
    }
    return Action::waive(one_of(rules::right_codes, what), many);
  }

  Action read_transform() {
    const rules::Site where = site();
    if (!accept("to")) return Action::transform(where, Terrain::water);
    for (const Terrain lasting : {Terrain::ice, Terrain::volcano}) {
      if (accept(name_in_play(lasting))) return Action::transform(where, lasting);
    }
    return Action::transform(where, colour(word()));
  }

  Action read_upgrade() {
    const rules::Site where = site();
    expect("to");
    return Action::upgrade(where, one_of(rules::building_codes, word()));
  }

  Action read_priest() {
    if (!accept("priest")) expect("p");
    expect("to");
    const rules::Track track = one_of(rules::track_codes, word());
    return Action::send_priest(track, accept("for") ? count() : 0);
  }

  Action read_bridge() {
    const rules::Site from = site();
    expect(":");
    return Action::bridge(from, site());
  }

  /// By its number, or by land on its banks. Of two that fit, the one that founds a town.
  rules::River read_river() {
    const rules::Land& land = *game_.land;
    if (rest_.find(':') == std::string_view::npos) {
      expect("r");
      const int river = count(0);
      if (river >= land.river_count()) fail("a water hex of this map");
      return river;
    }
    rules::Sites banks = rules::Sites::only(site());
    while (accept(":")) banks |= rules::Sites::only(site());
    std::optional<rules::River> found;
    for (rules::River river = 0; river < land.river_count(); ++river) {
      if ((banks - land.banks(river)).any()) continue;
      if (!found || rules::founds_river_town(game_, game_.players[seat_], river)) found = river;
    }
    if (!found) fail("hexes on the banks of one water hex");
    return *found;
  }

  Action read_advance() {
    const std::string_view what = word();
    if (what == "ship" || what == "shipping") return Action(Verb::advance_shipping);
    if (what == "dig" || what == "digging") return Action(Verb::advance_digging);
    fail("ship or dig");
  }

  Action read_conversion() {
    const int paid = count(0);
    const rules::Resource from = one_of(rules::resource_codes, word());
    expect("to");
    const int gained = count(0);
    return Action::convert(paid, from, gained, one_of(rules::resource_codes, word()));
  }

  /// What is left out is that of the oldest offer that fits.
  Action read_answer(bool taken) {
    std::optional<int> power;
    if (!text::trim(rest_).empty()) power = count();
    if (accept("from")) {
      const rules::FactionId giver = read_faction(word(), place_);
      for (rules::Seat from = 0; from < game_.seats(); ++from) {
        if (game_.players[from].faction->id == giver) {
          return Action::answer(taken, power.value(), from);
        }
      }
      fail("a faction in this game");
    }
    for (const rules::Offer& offer : game_.offers) {
      if (offer.to == seat_ && offer.power == power.value_or(offer.power)) {
        return Action::answer(taken, offer.power, offer.from);
      }
    }
    return Action::answer(taken, power.value_or(0), seat_);
  }

  Action read_pass() {
    const std::string_view what = word();
    return Action::pass(what.empty() ? rules::Bonus::none : tile(what, "bon", rules::all_bonuses));
  }

  std::string_view command_;
  std::string lowered_;
  std::string_view rest_;
  const rules::Game& game_;
  rules::Seat seat_;
  const text::Place& place_;
};

/// The site leaves out a count of 1 before a tile, a track or a right.
std::string counted(int count, std::string_view code) {
  return count == 1 ? std::string(code) : fmt::format("{}{}", count, code);
}

}  // namespace

std::optional<rules::FactionId> faction_called(std::string_view word) {
  std::string id = text::to_lower(word);
  std::erase(id, ' ');
  for (const rules::FactionId each : rules::all_factions) {
    if (id == rules::faction_ids[each]) return each;
  }
  return std::nullopt;
}

bool resembles_faction(std::string_view word) {
  constexpr std::size_t telling_letters = 5;
  const std::string typed = text::to_lower(word);
  const auto resembles = [&](std::string_view id) {
    return typed.starts_with(id.substr(0, telling_letters)) || text::is_one_slip_from(typed, id);
  };
  return std::any_of(rules::faction_ids.begin(), rules::faction_ids.end(), resembles);
}

text::DataShape move_shape() {
  const auto items_in = [](std::string_view word) {
    const std::string typed = text::to_lower(word);
    const bool is_verb = std::count(verbs.begin(), verbs.end(), typed) > 0;
    const bool is_code = typed.find_first_of("0123456789") != std::string::npos;
    return is_verb || is_code || resembles_faction(word) ? 1 : 0;
  };
  return {.items_in = items_in, .separators = " :."};
}

rules::FactionId read_faction(std::string_view word, const text::Place& place) {
  if (const auto faction = faction_called(word)) return *faction;
  throw text::InputError(
      fmt::format("{} is not a faction", text::in_quotes(word)), place,
      "use " + text::list_of({rules::faction_ids.begin(), rules::faction_ids.end()}, "or"));
}

int read_tile_index(std::string_view word, std::string_view prefix, int count,
                    const text::Place& place) {
  const std::string lowered = text::to_lower(word);
  for (int number = 1; number <= count; ++number) {
    if (lowered == fmt::format("{}{}", prefix, number)) return number - 1;
  }
  throw text::InputError(fmt::format("{} is not a tile", text::in_quotes(word)), place,
                         fmt::format("use {0}1 to {0}{1}", text::to_upper(prefix), count));
}

std::optional<Action> read_command(std::string_view command, const rules::Game& game,
                                   rules::Seat seat, const text::Place& place) {
  return CommandReader(command, game, seat, place).read();
}

std::string write_command(const Action& action, const rules::Game& game) {
  const auto hex = [&] { return game.land->name_of(action.site()); };
  const auto track = [&] { return rules::track_codes[action.what<rules::Track>()]; };
  const auto colour = [&] {
    const auto terrain = action.what<Terrain>();
    const bool is_lasting = terrain == Terrain::ice || terrain == Terrain::volcano;
    return is_lasting ? name_in_play(terrain) : colour_words[terrain];
  };
  const int count = action.count();
  switch (action.verb()) {
    case Verb::build:
      return "build " + hex();
    case Verb::dig:
      return fmt::format("dig {}", count);
    case Verb::transform:
      if (!is_land(action.what<Terrain>())) return "transform " + hex();
      return fmt::format("transform {} to {}", hex(), colour());
    case Verb::upgrade:
      return fmt::format("upgrade {} to {}", hex(),
                         rules::building_codes[action.what<rules::Building>()]);
    case Verb::take_favour:
      return "+" + code_of(action.what<rules::Favour>());
    case Verb::take_town:
      return "+" + counted(count, code_of(action.what<rules::TownTile>()));
    case Verb::step_up:
      return "+" + counted(count, track());
    case Verb::step_back:
      return "-" + counted(count, track());
    case Verb::send_priest:
      return fmt::format("send p to {}{}", track(),
                         count == 0 ? "" : fmt::format(" for {}", count));
    case Verb::use:
      return fmt::format("action {}", rules::space_codes[action.what<rules::Space>()]);
    case Verb::bridge:
      return fmt::format("bridge {}:{}", hex(), game.land->name_of(action.far_end()));
    case Verb::connect:
      return fmt::format("connect r{}", action.river());
    case Verb::advance_shipping:
      return "advance ship";
    case Verb::advance_digging:
      return "advance dig";
    case Verb::burn:
      return fmt::format("burn {}", count);
    case Verb::convert:
      return fmt::format("convert {}{} to {}{}", count,
                         rules::resource_codes[action.what<rules::Resource>()], action.gained(),
                         rules::resource_codes[action.converted_to()]);
    case Verb::leech:
    case Verb::decline:
      return fmt::format("{} {} from {}", action.verb() == Verb::leech ? "leech" : "decline", count,
                         rules::faction_ids[game.players[action.what<rules::Seat>()].faction->id]);
    case Verb::pass:
      if (action.what<rules::Bonus>() == rules::Bonus::none) return "pass";
      return "pass " + code_of(action.what<rules::Bonus>());
    case Verb::waive:
      return "-" + counted(count, rules::right_codes[action.what<rules::Right>()]);
    case Verb::pick_colour:
      return fmt::format("pick-color {}", colour());
    case Verb::unlock:
      return fmt::format("unlock-terrain {}",
                         action == Action::keep_priest() ? "gain-priest" : colour());
    case Verb::buy_token:
      return "gain P3 for VP";
    case Verb::end_turn:
      return "done";
    default:
      return {};
  }
}

std::string code_of(rules::Bonus tile) { return fmt::format("BON{}", rules::index_of(tile) + 1); }
std::string code_of(rules::Favour tile) { return fmt::format("FAV{}", rules::index_of(tile) + 1); }
std::string code_of(rules::TownTile tile) { return fmt::format("TW{}", rules::index_of(tile) + 1); }
std::string code_of(rules::ScoringTile tile) {
  return fmt::format("SCORE{}", rules::index_of(tile) + 1);
}

}  // namespace hexwright::terra
