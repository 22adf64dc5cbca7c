#include "hexwright/ti4/generate/deal.hpp"

#include <algorithm>

#include "hexwright/core/lists.hpp"

namespace hexwright::ti4 {
namespace {

constexpr EnumSet<Pile> any_blue{Pile::b1, Pile::b2, Pile::b3};
constexpr EnumSet<Pile> any_pile{Pile::b1, Pile::b2, Pile::b3, Pile::red};

ByTile<Pile> own_piles(const std::vector<Tile>& tiles) {
  ByTile<Pile> piles;
  for (const Tile tile : tiles) piles.set(tile, pile_of(*tile));
  return piles;
}

/// Where a pile looks for a tile, in order.
std::vector<EnumSet<Pile>> sources_of(Pile pile) {
  switch (pile) {
    case Pile::b1:
      return {{Pile::b1}, {Pile::b2}, {Pile::b3}};
    case Pile::b2:
      return {{Pile::b2}, {Pile::b1}, {Pile::b3}};
    case Pile::b3:
      return {{Pile::b3}, {Pile::b2}, {Pile::b1}};
    case Pile::blue:
      return {any_blue};
    case Pile::red:
      break;
  }
  return {{Pile::red}};
}

class Dealer {
 public:
  Dealer(const Recipe& recipe, const Setup& setup, search::Random& random)
      : deal_{.galaxy = setup.galaxy,
              .piles = own_piles(setup.box),
              .spares = setup.box,
              .required = recipe.required} {
    for (const int slot : setup.galaxy.slots()) {
      if (setup.galaxy[slot].tile == nullptr) deal_.free_slots.push_back(slot);
    }
    random.shuffle(deal_.free_slots);
    random.shuffle(deal_.spares);
    std::stable_partition(deal_.spares.begin(), deal_.spares.end(),
                          [&](Tile tile) { return is_required(tile); });
    assign_piles(recipe, setup.needed.red);
  }

  Deal finish() && {
    // The outer tiers go first, so that each can borrow from B2, and B2 from the other.
    for (const Pile pile : {Pile::red, Pile::b3, Pile::b1, Pile::b2, Pile::blue}) {
      for (const int slot : deal_.free_slots) {
        if (slot_piles_[slot] == pile) fill(slot);
      }
    }
    for (Tile& spare : deal_.spares) {
      if (is_required(spare)) make_room_for(spare);
    }
    note_borrowings();
    return std::move(deal_);
  }

 private:
  [[nodiscard]] bool is_required(Tile tile) const {
    return std::find(deal_.required.begin(), deal_.required.end(), tile) != deal_.required.end();
  }

  /// A pin of the other colour would upset the board's counts, so some slots may change colour.
  void assign_piles(const Recipe& recipe, int reds_needed) {
    for (const int slot : deal_.free_slots) {
      slot_piles_[slot] = recipe.piles ? (*recipe.piles)[slot].in(recipe.mode) : Pile::blue;
      if (slot_piles_[slot] == Pile::red && --reds_needed < 0) slot_piles_[slot] = Pile::blue;
    }
    for (const int slot : deal_.free_slots) {
      if (slot_piles_[slot] != Pile::red && reds_needed-- > 0) slot_piles_[slot] = Pile::red;
      deal_.accepts[slot] = recipe.piles ? sources_of(slot_piles_[slot]).front() : any_pile;
    }
  }

  void fill(int slot) {
    for (const EnumSet<Pile> source : sources_of(slot_piles_[slot])) {
      const auto top = std::find_if(deal_.spares.begin(), deal_.spares.end(),
                                    [&](Tile tile) { return source.has(deal_.piles[tile]); });
      if (top == deal_.spares.end()) continue;
      lay(*top, slot);
      deal_.spares.erase(top);
      return;
    }
  }

  void lay(Tile tile, int slot) {
    deal_.galaxy[slot].tile = tile;
    if (is_tier(slot_piles_[slot])) deal_.piles.set(tile, slot_piles_[slot]);
  }

  /// For a required tile whose own tier has no slot left.
  void make_room_for(Tile& spare) {
    for (const int slot : deal_.free_slots) {
      const Tile laid = deal_.galaxy[slot].tile;
      if (laid->back != spare->back || is_required(laid)) continue;
      lay(spare, slot);
      deal_.piles.set(laid, pile_of(*laid));
      spare = laid;
      return;
    }
  }

  void note_borrowings() {
    for (const Pile borrower : {Pile::b3, Pile::b2, Pile::b1}) {
      for (const Pile lender : {Pile::b3, Pile::b2, Pile::b1}) {
        const auto count =
            std::count_if(deal_.free_slots.begin(), deal_.free_slots.end(), [&](int slot) {
              return slot_piles_[slot] == borrower && pile_of(*deal_.galaxy[slot].tile) == lender;
            });
        if (borrower == lender || count == 0) continue;
        deal_.borrowings.push_back({borrower, lender, static_cast<int>(count)});
      }
    }
  }

  Deal deal_;
  ByPosition<Pile> slot_piles_{};
};

}  // namespace

Deal deal_tiles(const Recipe& recipe, const Setup& setup, search::Random& random) {
  return Dealer(recipe, setup, random).finish();
}

Deal deal_as_it_lies(const Galaxy& galaxy, PositionSet locked, const std::vector<Tile>& box) {
  Deal deal{.galaxy = galaxy, .piles = own_piles(galaxy.tiles() + box), .spares = box};
  std::erase_if(deal.spares, [&](Tile tile) { return galaxy.position_of(tile).has_value(); });
  for (const int slot : galaxy.slots()) {
    if (locked.has(slot) || !galaxy[slot].tile->is_dealt()) continue;
    deal.free_slots.push_back(slot);
    deal.accepts[slot] = any_pile;
  }
  return deal;
}

}  // namespace hexwright::ti4
