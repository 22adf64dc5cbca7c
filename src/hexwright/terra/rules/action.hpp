// One step of play. Records and bots both speak in these; a turn is a few of them.
#pragma once

#include <cstdint>

#include "hexwright/terra/rules/land.hpp"
#include "hexwright/terra/rules/pieces.hpp"

namespace hexwright::terra::rules {

enum class Verb : std::uint8_t {
  build,
  dig,
  transform,
  upgrade,
  take_favour,
  take_town,
  step_up,
  step_back,
  send_priest,
  use,
  bridge,
  connect,
  advance_shipping,
  advance_digging,
  burn,
  convert,
  leech,
  decline,
  pass,
  waive,
  pick_colour,
  unlock,
  buy_token,
  end_turn,
  drop_out,
  // What the rules do for a player without being asked.
  collect_reward,
  collect_income,
  score_final_tile,
  score_track,
  score_network,
  score_leftovers
};

enum class Resource : std::uint8_t { coins, workers, priests, power, vp };
inline constexpr EnumArray<Resource, std::string_view, 5> resource_codes{
    {"C", "W", "P", "PW", "VP"}};

/// What a player may give up.
enum class Right : std::uint8_t {
  spade,
  free_dwelling,
  free_trading_post,
  bridge,
  exchange,
  token
};
inline constexpr EnumArray<Right, std::string_view, 6> right_codes{
    {"SPADE", "FREE_D", "FREE_TP", "BRIDGE", "CONVERT_W_TO_P", "GAIN_P3_FOR_VP"}};

/// Make one with the function that is named after its verb.
class Action {
 public:
  constexpr Action() = default;
  /// For the verbs that need nothing more.
  constexpr explicit Action(Verb verb) : verb_(verb) {}

  static constexpr Action build(Site site) { return {Verb::build, 0, 0, site}; }
  static constexpr Action dig(int spades) { return {Verb::dig, 0, spades}; }
  /// `Terrain::water` means towards home, as far as the spades go.
  static constexpr Action transform(Site site, Terrain to) {
    return {Verb::transform, index_of(to), 0, site};
  }
  static constexpr Action upgrade(Site site, Building to) {
    return {Verb::upgrade, index_of(to), 0, site};
  }
  static constexpr Action take(Favour tile) { return {Verb::take_favour, index_of(tile)}; }
  static constexpr Action take(TownTile tile, int copies = 1) {
    return {Verb::take_town, index_of(tile), copies};
  }
  static constexpr Action step_up(Track track, int steps) {
    return {Verb::step_up, index_of(track), steps};
  }
  /// Also the Acolytes' price for a volcano.
  static constexpr Action step_back(Track track, int steps) {
    return {Verb::step_back, index_of(track), steps};
  }
  /// No steps means the best free space.
  static constexpr Action send_priest(Track track, int steps = 0) {
    return {Verb::send_priest, index_of(track), steps};
  }
  static constexpr Action use(Space space) { return {Verb::use, index_of(space)}; }
  static constexpr Action bridge(Site from, Site to) { return {Verb::bridge, 0, 0, from, to}; }
  static constexpr Action connect(River river) { return {Verb::connect, 0, 0, river}; }
  static constexpr Action burn(int power) { return {Verb::burn, 0, power}; }
  static constexpr Action convert(int paid, Resource from, int gained, Resource to) {
    return {Verb::convert, index_of(from), paid, gained, index_of(to)};
  }
  static constexpr Action answer(bool taken, int power, Seat from) {
    return {taken ? Verb::leech : Verb::decline, from, power};
  }
  static constexpr Action pass(Bonus tile) { return {Verb::pass, index_of(tile)}; }
  static constexpr Action waive(Right right, int count) {
    return {Verb::waive, index_of(right), count};
  }
  static constexpr Action pick(Terrain colour) { return {Verb::pick_colour, index_of(colour)}; }
  /// What the Riverwalkers make of a priest that they gain: a colour to build on, or the priest.
  static constexpr Action unlock(Terrain colour) { return {Verb::unlock, index_of(colour)}; }
  static constexpr Action keep_priest() { return unlock(Terrain::water); }
  static constexpr Action score(Track track) { return {Verb::score_track, index_of(track)}; }

  [[nodiscard]] constexpr Verb verb() const { return verb_; }
  /// The tile, track, building, colour or seat that the verb is about.
  template <class Kind>
  [[nodiscard]] constexpr Kind what() const {
    return static_cast<Kind>(what_);
  }
  [[nodiscard]] constexpr int count() const { return count_; }
  [[nodiscard]] constexpr Site site() const { return first_; }
  [[nodiscard]] constexpr Site far_end() const { return second_; }
  [[nodiscard]] constexpr River river() const { return first_; }
  [[nodiscard]] constexpr int gained() const { return first_; }
  [[nodiscard]] constexpr Resource converted_to() const { return static_cast<Resource>(second_); }

  friend constexpr bool operator==(const Action&, const Action&) = default;

 private:
  constexpr Action(Verb verb, int what, int count = 0, int first = 0, int second = 0)
      : verb_(verb),
        what_(static_cast<std::uint8_t>(what)),
        count_(static_cast<std::int16_t>(count)),
        first_(static_cast<std::int16_t>(first)),
        second_(static_cast<std::int16_t>(second)) {}

  Verb verb_ = Verb::end_turn;
  std::uint8_t what_ = 0;
  std::int16_t count_ = 0;
  std::int16_t first_ = 0;
  std::int16_t second_ = 0;
};

}  // namespace hexwright::terra::rules
