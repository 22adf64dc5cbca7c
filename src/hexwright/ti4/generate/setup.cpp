#include "hexwright/ti4/generate/setup.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "hexwright/text/error.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/ti4/board/lanes.hpp"

namespace hexwright::ti4 {
namespace {

text::InputError refusal(std::string field, std::string cause, std::string accepted) {
  return text::InputError(std::move(cause), {.field = std::move(field)}, std::move(accepted));
}

bool lists(const std::vector<Tile>& tiles, Tile tile) {
  return std::find(tiles.begin(), tiles.end(), tile) != tiles.end();
}

std::string field_of(const Pin& pin) { return pin.is_lock ? "lock" : "pin"; }

/// What to blame for a fault of all the pins together.
std::string field_of(const std::vector<Pin>& pins) {
  const bool all_locks =
      std::all_of(pins.begin(), pins.end(), [](const Pin& pin) { return pin.is_lock; });
  return all_locks ? "lock" : "pin";
}

void check_pin_fits(const Pin& pin, const Galaxy& frame) {
  const Kind kind = frame[pin.position].kind;
  if (kind != Kind::system && kind != Kind::home) {
    throw refusal("pin",
                  fmt::format("position {} is {}", pin.position,
                              kind == Kind::lane ? "a hyperlane" : "not on this board"),
                  "pin a position that takes a system");
  }
  if (kind == Kind::home && pin.tile->back != Back::green) {
    throw refusal("pin",
                  fmt::format("position {} is a home, and tile {} is not a home tile", pin.position,
                              pin.tile->id),
                  "pin it to a position that takes a system");
  }
  const bool is_centre_tile = pin.position == centre && pin.tile->role == Role::centre;
  const bool stays = frame[pin.position].tile == pin.tile;
  if (kind == Kind::system && !pin.tile->is_dealt() && !is_centre_tile && !stays) {
    throw refusal("pin",
                  fmt::format("tile {} cannot go on position {}", pin.tile->id, pin.position),
                  "pin a blue or red tile there");
  }
}

void check_pins_agree(const std::vector<Pin>& pins) {
  for (auto one = pins.begin(); one != pins.end(); ++one) {
    for (auto other = pins.begin(); other != one; ++other) {
      if ((one->position == other->position) == (one->tile == other->tile)) continue;
      const auto spell = [](const Pin& pin) {
        return pin.is_lock
                   ? fmt::format("the lock on tile {} at position {}", pin.tile->id, pin.position)
                   : fmt::format("{}={}", pin.position, pin.tile->id);
      };
      throw refusal(field_of(*one), spell(*other) + " and " + spell(*one) + " cannot both hold",
                    "use each position and each tile once");
    }
  }
}

bool template_allows(const Recipe& recipe, const Pin& pin) {
  if (!recipe.piles || !recipe.frame.is_slot(pin.position)) return true;
  if (const Tile fixed = recipe.frame[pin.position].tile) return fixed == pin.tile;
  const Pile pile = (*recipe.piles)[pin.position].in(recipe.mode);
  return is_tier(pile) ? pile == pile_of(*pin.tile) : back_of(pile) == pin.tile->back;
}

void vacate(Galaxy& galaxy, int position, Sets sets) {
  Cell& cell = galaxy[position];
  cell.tile = position == centre ? mecatol_rex(sets) : nullptr;
  if (cell.kind == Kind::parked) cell = {};
}

void place_pins(const Recipe& recipe, Setup& setup) {
  check_pins_agree(recipe.pins);
  for (const Pin& pin : recipe.pins) {
    check_pin_fits(pin, recipe.frame);
    check_available(pin.tile, recipe.sets, recipe.excluded, field_of(pin));
    const auto fixed_at = setup.galaxy.position_of(pin.tile);
    const bool moves = fixed_at && *fixed_at != pin.position;
    if (moves) vacate(setup.galaxy, *fixed_at, recipe.sets);
    if ((moves && recipe.piles) || !template_allows(recipe, pin)) {
      setup.overriding_pins.push_back(pin);
    }
    setup.galaxy[pin.position].tile = pin.tile;
  }
}

void check_frame(const Recipe& recipe) {
  check_lanes(recipe.frame, recipe.sets);
  for (const int position : recipe.frame.positions_of(Kind::system)) {
    const Tile fixed = recipe.frame[position].tile;
    if (fixed != nullptr && fixed->is_dealt()) {
      check_available(fixed, recipe.sets, recipe.excluded, "template");
    }
  }
}

void check_required(const Recipe& recipe, const Setup& setup) {
  std::vector<Tile> waiting = checked_required(recipe.required, recipe.sets, recipe.excluded);
  std::erase_if(waiting, [&](Tile tile) { return setup.galaxy.position_of(tile).has_value(); });
  const bool has_locks = !recipe.pins.empty() && field_of(recipe.pins) == "lock";
  Counts room = setup.needed;
  Counts all = recipe.counts;
  for (const Back back : {Back::blue, Back::red}) {
    const int asked = all.of(back) - room.of(back) + count_backs(waiting, back);
    if (asked <= all.of(back)) continue;
    throw refusal(room.of(back) < 0 ? field_of(recipe.pins) : "require",
                  fmt::format("{} {} tiles are {} or required", asked, name_of(back, back_names),
                              has_locks ? "locked" : "pinned"),
                  fmt::format("this board takes {}", all.of(back)));
  }
}

Counts still_needed(const Recipe& recipe, const Galaxy& galaxy) {
  const std::vector<int> slots = galaxy.slots();
  const auto open = std::count_if(slots.begin(), slots.end(),
                                  [&](int slot) { return galaxy[slot].tile == nullptr; });
  const int red = recipe.counts.red - galaxy.counts().red;
  return {.blue = static_cast<int>(open) - red, .red = red};
}

}  // namespace

std::vector<Tile> tiles_in_box(const Catalogue& catalogue, Sets sets,
                               const std::vector<Tile>& excluded) {
  std::vector<Tile> box = catalogue.dealt(sets);
  std::erase_if(box, [&](Tile tile) { return lists(excluded, tile); });
  return box;
}

int count_backs(const std::vector<Tile>& tiles, Back back) {
  return static_cast<int>(
      std::count_if(tiles.begin(), tiles.end(), [&](Tile tile) { return tile->back == back; }));
}

void check_in_sets(Tile tile, Sets sets, const std::string& field) {
  if (!tile->is_dealt() || sets.has(tile->set)) return;
  const std::string set = name_of(tile->set, set_names);
  throw refusal(field, fmt::format("tile {} is from {}, which is not in use", tile->id, set),
                "add " + set + " to the sets");
}

void check_available(Tile tile, Sets sets, const std::vector<Tile>& excluded,
                     const std::string& field) {
  if (lists(excluded, tile)) {
    const bool locked = field == "lock";
    throw refusal(
        field,
        "tile " + tile->id + (locked ? " is locked, and also excluded" : " is also excluded"),
        locked ? "unlock it, or let it be dealt" : "ask for one or the other");
  }
  check_in_sets(tile, sets, field);
}

void check_lanes(const Galaxy& frame, Sets sets) {
  if (has_lanes_for(frame, sets)) return;
  std::vector<std::string> enough;
  for (const Set expansion : {Set::pok, Set::te}) {
    Sets more = sets;
    more.add(expansion);
    if (has_lanes_for(frame, more)) enough.push_back(name_of(expansion, set_names));
  }
  const std::string needed = enough.empty() ? "pok and te" : text::list_of(enough, "or");
  throw refusal("sets", "this board's hyperlanes come with " + needed,
                "add " + needed + " to the sets, or choose a board without lanes");
}

std::vector<Tile> checked_required(const std::vector<Tile>& required, Sets sets,
                                   const std::vector<Tile>& excluded) {
  std::vector<Tile> distinct;
  for (const Tile tile : required) {
    if (!tile->is_dealt()) {
      throw refusal("require", "tile " + tile->id + " is never dealt", "name blue or red tiles");
    }
    check_available(tile, sets, excluded, "require");
    if (!lists(distinct, tile)) distinct.push_back(tile);
  }
  return distinct;
}

void check_enough_tiles(const std::vector<Tile>& box, Counts needed, const std::string& subject) {
  const Counts held{count_backs(box, Back::blue), count_backs(box, Back::red)};
  if (held.blue >= needed.blue && held.red >= needed.red) return;
  throw refusal("sets",
                fmt::format("there are not enough tiles: {} needs {} blue and {} red, and only {} "
                            "blue and {} red are free",
                            subject, needed.blue, needed.red, held.blue, held.red),
                "add a set, exclude fewer tiles, or ask for less");
}

Setup set_up(const Recipe& recipe) {
  check_frame(recipe);
  Setup setup{.galaxy = with_lanes_from(recipe.sets, recipe.frame),
              .box = tiles_in_box(recipe.catalogue, recipe.sets, recipe.excluded)};
  Tile& middle = setup.galaxy[centre].tile;
  if (middle != nullptr && middle->role == Role::centre) middle = mecatol_rex(recipe.sets);
  place_pins(recipe, setup);
  if (lists(recipe.excluded, middle)) {
    throw refusal("exclude", "tile " + middle->id + " is the centre",
                  "pin another tile to position 0");
  }

  if (const auto clashes = find_clashes(setup.galaxy, Geometry(setup.galaxy));
      !clashes.empty() && !recipe.frame_may_clash) {
    throw refusal(recipe.pins.empty() ? "template" : field_of(recipe.pins),
                  describe(clashes.front(), setup.galaxy),
                  "the rules forbid that, so free or move one of them");
  }
  std::erase_if(setup.box, [&](Tile tile) { return setup.galaxy.position_of(tile).has_value(); });
  setup.needed = still_needed(recipe, setup.galaxy);
  check_required(recipe, setup);
  check_enough_tiles(setup.box, setup.needed, "this board");
  return setup;
}

}  // namespace hexwright::ti4
