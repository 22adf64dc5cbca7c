// A game of Terra Mystica for 2 to 5 players, with or without Fire & Ice, as terra.snellman.net
// plays it.
//
// Factions terraform hexes to their home terrain, build and upgrade on them, found towns and climb
// four cult tracks, over six rounds. A Game is plain data that bots copy freely; only `apply`, in
// referee.hpp, changes it.
//
// Left out: the site's options for legacy games, and its drafts of the Shapeshifters and
// Riverwalkers from before the official rule change of 2015.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "hexwright/terra/rules/land.hpp"
#include "hexwright/terra/rules/rulebook.hpp"

namespace hexwright::terra::rules {

/// All that is settled before the first decision.
struct Setup {
  struct Entrant {
    FactionId faction{};
    int start_vp = usual_start_vp;
  };

  EnumSet<Option> options;
  std::array<ScoringTile, last_round> scoring{};
  EnumSet<Bonus> bonuses;
  std::optional<FinalTile> final_tile;
  std::vector<Entrant> seats;
};

enum class Phase : std::uint8_t {
  first_colours,  ///< With the Ice Maidens' favour.
  first_dwellings,
  first_bonuses,
  income,  ///< Cult rewards, their spades, and then income.
  turns,
  final_scoring,
  over
};

struct Player {
  const FactionRules* faction = nullptr;
  /// `Terrain::water` for the Riverwalkers, and for Shapeshifters who have yet to pick.
  Terrain home = Terrain::water;
  /// Where the first dwellings go, and what spades count from: the home, or else the colour picked.
  Terrain colour = Terrain::water;
  EnumSet<Terrain> unlocked;  ///< What the Riverwalkers build on.
  Sites buildings;
  Sites in_towns;
  int vp = 0;
  int coins = 0;
  int workers = 0;
  int priests = 0;
  Bowls bowls;
  PerTrack<int> cults;
  PerBuilding<int> built;
  int priests_placed = 0;
  int priest_limit = max_priests;  ///< In hand and placed.
  int keys = 0;                    ///< Not yet used.
  int towns = 0;
  int shipping = 0;
  int digging = 0;
  int jump = 0;  ///< The hexes that a tunnel or carpet may skip.
  int bridges_left = bridges_each;
  EnumSet<Favour> favours;
  EnumSet<Space> used;

  int spades = 0;        ///< In hand.
  int single_steps = 0;  ///< Cult steps that are owed.
  int double_steps = 0;
  int exchanges = 0;       ///< Workers that the Darklings may still make priests.
  int priest_choices = 0;  ///< Priests that the Riverwalkers have yet to keep or give for a colour.
  int token_offers = 0;    ///< Tokens that the Shapeshifters have yet to buy or refuse.
  EnumSet<Track> wanting_keys;  ///< Where the lack of a key stopped the player in this turn.
  EnumSet<Track> tracks_scored;

  Bonus bonus = Bonus::none;
  bool passed = false;
  bool dropped = false;
  bool reward_due = false;
  bool income_due = false;
  bool choosing_income = false;  ///< The `priest_choices` are those of the income.
  bool tile_scored = false;
  bool network_scored = false;
  bool finished = false;

  [[nodiscard]] bool has_stronghold() const { return built[Building::stronghold] > 0; }
  [[nodiscard]] int room_for_priests() const { return priest_limit - priests_placed - priests; }
};

/// How far the player whose turn it is has come.
struct Turn {
  int actions_left = 1;
  bool started = false;

  /// The action under way is "transform and build".
  bool transforming = false;
  bool bought_spades = false;
  bool sandstorm = false;
  bool volcano = false;
  int hexes_left = 0;  ///< How many more it may transform.
  Sites transformed;
  Site jumped_to = no_site;

  int favours = 0;  ///< These are owed.
  int towns = 0;
  int bridges = 0;
  int steps_down = 0;  ///< The Acolytes owe these for a volcano.
  bool new_home = false;
  bool free_dwelling = false;
  bool free_trading_post = false;
};

/// Power that a neighbour may take.
struct Offer {
  std::uint8_t from = 0;
  std::uint8_t to = 0;
  std::uint8_t power = 0;
  std::uint8_t building = 0;   ///< The same for all the offers that one building made.
  bool lapsed = false;         ///< It can only be refused.
  bool counts = false;         ///< The Cultists or Shapeshifters wait for its answer.
  bool rival_refused = false;  ///< Another offer of that building counted, and was refused.
};

struct Bridge {
  std::uint8_t from = 0;
  std::uint8_t to = 0;
  std::uint8_t owner = 0;
};

/// A list that is copied with its owner, and never allocates.
template <class Item, int Capacity>
class ShortList {
 public:
  // NOLINTNEXTLINE(modernize-use-equals-default): that would construct every item.
  ShortList() {}

  static ShortList of(const Item& item) {
    ShortList list;
    list.push_back(item);
    return list;
  }

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] bool full() const { return size_ == Capacity; }
  [[nodiscard]] const Item* begin() const { return items_.data(); }
  [[nodiscard]] const Item* end() const { return items_.data() + size_; }
  Item* begin() { return items_.data(); }
  Item* end() { return items_.data() + size_; }
  const Item& operator[](int index) const { return items_[index]; }
  Item& operator[](int index) { return items_[index]; }

  void push_back(const Item& item) { items_[size_++] = item; }
  void erase(int index) {
    std::copy(begin() + index + 1, end(), begin() + index);
    --size_;
  }
  void clear() { size_ = 0; }

 private:
  /// A union leaves the spare places unset. Clearing them took a twentieth of a bot's time.
  union {
    std::array<Item, Capacity> items_;
  };
  int size_ = 0;
};

struct Game {
  /// `map` must outlive the game and its copies.
  Game(const Land& map, const Setup& setup);

  const Land* land;
  const Rulebook* book;
  EnumSet<Option> options;
  std::array<ScoringTile, last_round> scoring;
  std::optional<FinalTile> final_tile;

  Phase phase = Phase::first_colours;
  int round = 0;  ///< The last whose turns have begun.
  int setup_step = 0;
  Seat current = 0;
  Turn turn;
  ShortList<Player, max_players> players;
  ShortList<std::uint8_t, max_players> order;   ///< Of turns; between rounds, of the next one's.
  ShortList<std::uint8_t, max_players> passes;  ///< In the order of passing.
  ShortList<Offer, 32> offers;                  ///< The oldest first.
  std::uint8_t buildings_made = 0;              ///< Numbers the offers, and may wrap round.

  std::array<Terrain, max_sites> terrain{};
  std::array<Building, max_sites> building{};
  PerTerrainInPlay<Sites> vacant;
  ShortList<Bridge, max_players * bridges_each> bridges;
  Sites bridged;
  ShortList<std::uint16_t, 6> river_towns;
  /// A hash of the changes to terrain, buildings and bridges, for those who cache.
  std::uint64_t layout = 0;

  EnumSet<Space> used;
  EnumSet<Bonus> free_bonuses;
  PerBonus<std::uint8_t> bonus_coins;
  PerFavour<std::uint8_t> favours_left;
  PerTownTile<std::uint8_t> towns_left;
  PerTrack<EnumSet<int>> priest_spaces_taken;
  EnumSet<Track> tops_taken;

  [[nodiscard]] int seats() const { return players.size(); }
  /// Rounds count from 1.
  [[nodiscard]] const ScoringRules& tile_of(int its_round) const {
    return book->scoring[scoring[its_round - 1]];
  }

  /// The neighbours, and the far ends of bridges.
  [[nodiscard]] Sites adjacent(Site site) const {
    Sites sites = land->neighbours(site);
    if (!bridged.has(site)) return sites;
    for (const Bridge& bridge : bridges) {
      if (bridge.from == site) sites |= Sites::only(bridge.to);
      if (bridge.to == site) sites |= Sites::only(bridge.from);
    }
    return sites;
  }

  /// Whether every piece is accounted for, and every figure within its bounds.
  [[nodiscard]] bool is_consistent() const;
};

}  // namespace hexwright::terra::rules
