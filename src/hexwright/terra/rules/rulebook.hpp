// The numbers on the faction boards and tiles, read from data/terra/rules.json and
// fire-and-ice-rules.json.
#pragma once

#include <array>
#include <optional>

#include "hexwright/terra/board/terrain.hpp"
#include "hexwright/terra/rules/goods.hpp"
#include "hexwright/terra/rules/pieces.hpp"

namespace hexwright::terra::rules {

/// All that a tile, a space or a stronghold can give.
struct Gift {
  Goods goods;
  PerTrack<int> steps;
  int chosen_steps = 0;  ///< On one track of the player's choice.
  int spades = 0;
  int keys = 0;
  int shipping = 0;
  int carpet = 0;
  int favours = 0;
  int bridges = 0;
  int actions = 0;
  int workers_to_priests = 0;
  bool new_home = false;
  bool sandstorm = false;
  bool free_dwelling = false;
  bool free_trading_post = false;
};

/// The shipping or the digging track of a faction board.
struct Ladder {
  int start = 0;
  int top = 0;
  Goods cost;
  std::array<int, 5> vp{};  ///< For leaving each level.
};

/// A price that is higher where the colour is an opponent's home.
struct ColourPrice {
  int plain = 0;
  int home = 0;
};

/// What a spade turns into.
enum class SpadeUse : std::uint8_t { spade, cult_step, token, nothing };
/// What a faction gains when an offer of its power is taken.
enum class Thanks : std::uint8_t { nothing, cult_step, token };

/// The factions come in pairs, one for each of the `terrains_in_play`.
constexpr std::string_view home_name(Terrain home) {
  return home == Terrain::water ? "variable" : name_in_play(home);
}

struct FactionRules {
  FactionId id{};
  /// No two factions at a table have the same. The Shapeshifters and the Riverwalkers, who have no
  /// fixed home, share `Terrain::water`.
  Terrain home{};
  std::optional<Option> option;
  Goods start;
  Bowls bowls;
  PerTrack<int> cults;
  PerBuilding<Goods> cost;
  PerBuilding<int> power;
  PerBuilding<std::array<Goods, 9>> income;  ///< By how many of the kind are on the map.
  Ladder shipping;
  Ladder digging;
  std::array<Goods, 3> spade_cost;  ///< By digging level.
  int first_dwellings = 0;
  int first_favours = 0;
  int priest_limit = 0;
  int favours_per_temple = 0;
  int coins_per_vp = 0;
  int start_vp_2017 = 0;

  Goods per_spade;
  Goods per_bought_spade;
  Goods per_town;
  int fixed_spades = 0;  ///< What any terrain costs the Giants.
  int jump = 0;          ///< The hexes that a tunnel or carpet skips.
  int jump_vp = 0;
  Goods jump_cost;
  bool sells_vp = false;
  bool river_towns = false;
  Thanks thanks = Thanks::nothing;
  SpadeUse spade_use = SpadeUse::spade;
  ColourPrice volcano_price;  ///< In whatever its spades turn into.
  ColourPrice unlock_price;   ///< In coins.
  int power_discount = 0;     ///< On the six power actions.
  EnumSet<Space> spaces;      ///< The power actions too.
  EnumSet<Space> forbidden;

  struct {
    Gift once;
    Goods per_spade;
    Goods jump_cost;
    int pass_vp_per_bridge = 0;
    int pass_vp_per_temple = 0;
    int extra_priest_steps = 0;
    int tokens_per_player = 0;
    bool reuses_power_spaces = false;
    EnumSet<Space> spaces;
  } stronghold;

  [[nodiscard]] bool picks_colour() const { return !is_colour(home); }
  [[nodiscard]] bool makes_volcanoes() const { return home == Terrain::volcano; }
  [[nodiscard]] bool walks_rivers() const { return unlock_price.plain > 0; }
};

struct BuildingRules {
  int supply = 0;
  Building from = Building::none;
};

struct SpaceRules {
  bool shared = false;  ///< Once a round among all players.
  bool repeats = false;
  Goods cost;
  int tokens = 0;  ///< They leave the game.
  Gift gift;
};

struct BonusRules {
  Goods income;
  std::optional<Space> space;
  int extra_shipping = 0;
  PerBuilding<int> pass_vp;
  int pass_vp_per_shipping = 0;
  std::optional<Option> option;
};

struct FavourRules {
  int copies = 0;
  Gift gift;
  Goods income;
  std::optional<Space> space;
  int town_power = 0;  ///< What a town needs with it, or 0.
  PerBuilding<int> build_vp;
  std::array<int, 5> pass_vp_by_trading_posts{};
};

struct TownRules {
  int copies = 0;
  Gift gift;
  std::optional<Option> option;
};

struct ScoringRules {
  PerBuilding<int> build_vp;
  int spade_vp = 0;
  int town_vp = 0;
  std::optional<Track> track;  ///< Without one, the reward is for priests on the cult board.
  int per = 1;
  Gift reward;
  int latest_round = last_round;
  std::optional<Option> option;
};

struct Rulebook {
  PerFaction<FactionRules> factions;
  PerBuilding<BuildingRules> buildings;
  PerSpace<SpaceRules> spaces;
  PerBonus<BonusRules> bonuses;
  PerFavour<FavourRules> favours;
  PerTownTile<TownRules> towns;
  PerScoringTile<ScoringRules> scoring;
  int town_power = 0;
  int town_size = 0;                            ///< A sanctuary counts as two buildings.
  std::array<int, cult_top + 1> power_up_to{};  ///< What a track has paid by each position.
  std::array<int, 4> priest_spaces{};
  std::array<int, 3> cult_prizes{};
  std::array<int, 3> network_prizes{};  ///< Those of a final tile too.
};

const Rulebook& rulebook();

using StartVp = PerFaction<int>;
inline constexpr int most_start_vp = 100;
StartVp even_start_vp();
/// The official handicaps, which came from people's games on the original map.
StartVp start_vp_of_2017();

}  // namespace hexwright::terra::rules
