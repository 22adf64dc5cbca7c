#include "hexwright/ti4/tiles/catalogue.hpp"

#include <algorithm>

#include "hexwright/text/words.hpp"

namespace hexwright::ti4 {
namespace {

std::string letters_and_digits(std::string_view name) {
  std::string kept = text::to_lower(name);
  // A letter beyond ASCII stays, so that a strange name is not cut down to a part of a known one.
  constexpr std::string_view apostrophe = "’";
  if (const auto at = kept.find(apostrophe); at != std::string::npos) {
    kept.erase(at, apostrophe.size());
  }
  std::erase_if(kept, [](unsigned char c) {
    return c < 0x80 && (c < 'a' || c > 'z') && (c < '0' || c > '9');
  });
  return kept;
}

std::optional<Candidate> match_exactly(const Faction& faction, const std::string& wanted) {
  std::vector<std::string> names = faction.aliases;
  names.insert(names.end(), {faction.id, faction.name, faction.short_name});
  for (const std::string& name : names) {
    const std::string plain = letters_and_digits(name);
    if (wanted == plain || wanted == "the" + plain || "the" + wanted == plain) {
      return Candidate{&faction, faction.homes};
    }
  }
  for (std::size_t i = 0; i < faction.home_names.size(); ++i) {
    const Tile home = faction.homes[i];
    if (wanted == faction.home_names[i] || wanted == home->ids.async) {
      return Candidate{&faction, {home}};
    }
  }
  return std::nullopt;
}

/// The official factions alone, if any of them fits, so that a fan set makes no name ambiguous.
std::vector<const Faction*> match_in_part(std::vector<const Faction*> factions,
                                          const std::string& wanted) {
  std::erase_if(factions, [&](const Faction* faction) {
    return wanted.size() < 2 || letters_and_digits(faction->name).find(wanted) == std::string::npos;
  });
  const auto is_official = [](const Faction* faction) {
    return faction->sets.meets(official_sets);
  };
  if (std::any_of(factions.begin(), factions.end(), is_official)) {
    std::erase_if(factions, [&](const Faction* faction) { return !is_official(faction); });
  }
  // "Coalition" is a word of one name, and might be only a part of another.
  for (const Faction* faction : factions) {
    if (text::to_lower(faction->name).ends_with(" " + wanted)) return {faction};
  }
  return factions;
}

/// "The Council Keleres - Mentak", and the like: a faction with the one whose home it takes.
std::optional<Candidate> match_with_lender(const Catalogue& catalogue, const std::string& wanted) {
  for (const Faction* faction : catalogue.factions()) {
    if (!faction->borrows_home() || wanted.find(faction->id) == std::string::npos) continue;
    for (const Tile home : faction->homes) {
      const Faction* lender = catalogue.faction_of(catalogue.find(home->id));
      if (wanted.find(lender->id) != std::string::npos) return Candidate{faction, {home}};
    }
  }
  return std::nullopt;
}

/// "The Firmament / The Obsidian": two names of one faction.
std::optional<Candidate> match_both_names(const Faction& faction, std::string_view name) {
  const std::size_t slash = name.find_first_of("/(");
  if (slash == std::string_view::npos ||
      !match_exactly(faction, letters_and_digits(name.substr(slash + 1)))) {
    return std::nullopt;
  }
  return match_exactly(faction, letters_and_digits(name.substr(0, slash)));
}

}  // namespace

Catalogue::Catalogue() {
  static const std::shared_ptr<const Contents> published = load_published();
  contents_ = published;
}

Tile Catalogue::Contents::hold(System system) {
  system.index = next_index++;
  derive_figures(system);
  return &held_systems.emplace_back(std::move(system));
}

Catalogue Catalogue::with(std::vector<System> own) const {
  auto contents = std::make_shared<Contents>(Contents{.base = contents_,
                                                      .tiles = tiles(),
                                                      .factions = factions(),
                                                      .next_index = contents_->next_index});
  for (System& system : own) {
    system.set = Set::own;
    std::erase(contents->tiles, find(system.id));
    const Tile tile = contents->tiles.emplace_back(contents->hold(std::move(system)));
    if (tile->role != Role::home) continue;
    contents->factions.push_back(
        &contents->held_factions.emplace_back(Faction{.id = tile->id,
                                                      .name = tile->faction,
                                                      .short_name = tile->faction,
                                                      .sets = {Set::own},
                                                      .homes = {tile}}));
  }
  Catalogue wider;
  wider.contents_ = std::move(contents);
  return wider;
}

Tile Catalogue::find(std::string_view id) const {
  const auto found =
      std::find_if(tiles().begin(), tiles().end(), [&](Tile tile) { return tile->id == id; });
  return found == tiles().end() ? nullptr : *found;
}

std::vector<Tile> Catalogue::dealt(Sets sets) const {
  std::vector<Tile> box = tiles();
  std::erase_if(box, [&](Tile tile) { return !tile->is_dealt() || !sets.has(tile->set); });
  return box;
}

const Faction* Catalogue::faction_of(Tile tile) const {
  if (tile == nullptr || tile->back != Back::green) return nullptr;
  const Faction* other_side = nullptr;  // The Obsidian is the back of the Firmament.
  for (const Faction* faction : factions()) {
    const auto& homes = faction->homes;
    if (tile == faction->off_board || std::count(homes.begin(), homes.end(), tile) > 0) {
      return faction;
    }
    if (!faction->borrows_home() && homes.front()->number == tile->number) other_side = faction;
  }
  return other_side;
}

Candidate Catalogue::faction_named(std::string_view name, const text::Place& place) const {
  const std::string wanted = letters_and_digits(name);
  const Tile tile = find(text::to_upper(wanted == "96" ? "96A" : wanted));
  if (const Faction* owner = faction_of(tile)) return {owner, {tile}};
  for (const Faction* faction : factions()) {
    if (text::to_lower(name) == text::to_lower(faction->name)) return {faction, faction->homes};
    if (wanted.empty()) continue;
    if (const auto candidate = match_exactly(*faction, wanted)) return *candidate;
    if (const auto candidate = match_both_names(*faction, name)) return *candidate;
  }
  if (const auto candidate = match_with_lender(*this, wanted)) return *candidate;
  const std::vector<const Faction*> found = match_in_part(factions(), wanted);
  if (found.size() == 1) return {found.front(), found.front()->homes};

  if (found.empty()) {
    throw text::InputError(text::in_quotes(name) + " is not a faction", place,
                           "give usual names, with commas between, as in sol,hacan,jol-nar");
  }
  std::vector<std::string> names;
  names.reserve(found.size());
  for (const Faction* faction : found) names.push_back(faction->name);
  throw text::InputError(text::in_quotes(name) + " could be " + text::list_of(names, "or"), place,
                         "give more of the name");
}

Tile find_tile(std::string_view id) { return Catalogue().find(id); }

Tile mecatol_rex(Sets sets) { return find_tile(sets.has(Set::te) ? "112" : "18"); }

}  // namespace hexwright::ti4
