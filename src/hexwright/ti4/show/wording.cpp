#include "hexwright/ti4/show/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "hexwright/core/enum_array.hpp"
#include "hexwright/core/lists.hpp"
#include "hexwright/text/words.hpp"
#include "hexwright/ti4/show/assessment.hpp"

namespace hexwright::ti4 {
namespace {

std::vector<std::string> effects_of(const Assessment& before, const Assessment& after) {
  std::vector<std::string> effects;
  const auto still_there = [](const Clash& clash, const Assessment& map) {
    return std::any_of(map.clashes.begin(), map.clashes.end(), [&](const Clash& other) {
      return other.first == clash.first && other.second == clash.second;
    });
  };
  for (const Clash& clash : before.clashes) {
    if (still_there(clash, after)) continue;
    effects.push_back(fmt::format("ends the clash of tiles {} and {}",
                                  before.galaxy[clash.first].tile->id,
                                  before.galaxy[clash.second].tile->id));
  }
  for (const Clash& clash : after.clashes) {
    if (still_there(clash, before)) continue;
    effects.push_back(fmt::format("makes tiles {} and {} clash", after.galaxy[clash.first].tile->id,
                                  after.galaxy[clash.second].tile->id));
  }
  const int mended =
      static_cast<int>(before.house_faults.size()) - static_cast<int>(after.house_faults.size());
  if (mended != 0) {
    effects.push_back((mended > 0 ? "mends " : "breaks ") +
                      text::count_of(std::abs(mended), "house rule"));
  }
  for (const Figure figure : {Figure::resources, Figure::influence, Figure::total, Figure::tech}) {
    const std::string was = spell_figure(before.gaps[figure]);
    const std::string now = spell_figure(after.gaps[figure]);
    if (was == now) continue;
    effects.push_back(fmt::format("{} gap {} to {}", name_of(figure, figure_names), was, now));
  }
  for (std::size_t i = 1; i < before.verdicts.size(); ++i) {
    const VerdictWords was = describe(before.verdicts[i]);
    const VerdictWords now = describe(after.verdicts[i]);
    if (was.figure != now.figure) {
      effects.push_back(fmt::format("{} {} to {}", was.name, was.figure, now.figure));
    }
  }
  if (effects.empty()) effects.emplace_back("evens out the seats between the best and the worst");
  return effects;
}

}  // namespace

std::string short_faction(Tile home) {
  const Faction* faction = Catalogue().faction_of(home);
  return faction != nullptr ? faction->short_name : home->faction;
}

std::string faction_id(Tile home) {
  const Faction* faction = Catalogue().faction_of(home);
  return faction == nullptr || home->role == Role::home_off_board ? home->id
                                                                  : id_of({faction, {home}});
}

std::string describe(const Wish& wish) {
  constexpr Names<feature_count> nouns{"anomaly",      "alpha wormhole", "beta wormhole",
                                       "supernova",    "nebula",         "asteroid field",
                                       "gravity rift", "hindrance",      "legendary planet"};
  std::vector<std::string> wanted;
  for (const Feature feature : enumerators<Feature, feature_count>()) {
    if (wish.features.has(feature)) wanted.push_back(name_of(feature, nouns));
  }
  const std::string any = text::list_of(wanted, "or");
  if (wish.sort == Wish::Sort::not_beside) return "no " + any + " beside its home";
  if (wish.sort == Wish::Sort::clear_way) return "a way to the centre with no " + any;
  return (any.starts_with('a') ? "an " : "a ") + any +
         (wish.sort == Wish::Sort::beside ? " beside its home" : " on the board");
}

std::vector<std::string> describe_wishes(const Faction& faction) {
  return transformed(faction.wishes, [](const Wish& wish) { return describe(wish); });
}

VerdictWords describe(const Verdict& verdict) {
  constexpr Names<5> names{"Hexwright", "ti4-cartographer", "ti4-lab", "keeganw", "Milty"};
  constexpr Names<5> meanings{"Widest gap in resources, influence or total",
                              "Farthest seat from the mean", "Best seat minus the worst",
                              "Summed squared differences", "Seats outside the usual limits"};
  const auto spell = [&](double figure) {
    return verdict.measure == Measure::cartographer
               ? spell_figure(std::round(1000 * figure) / 10) + "%"
               : spell_figure(figure);
  };
  return {name_of(verdict.measure, names), spell(verdict.figure), spell(verdict.even_up_to),
          name_of(verdict.measure, meanings)};
}

std::string summarise(const std::vector<Verdict>& verdicts) {
  std::vector<std::string> uneven;
  for (const Verdict& verdict : verdicts) {
    if (!verdict.is_even()) uneven.push_back(describe(verdict).name);
  }
  if (uneven.empty()) return fmt::format("Even under all {} measures.", verdicts.size());
  if (uneven.size() == verdicts.size()) {
    return fmt::format("Uneven under all {} measures.", verdicts.size());
  }
  return fmt::format("Even under {} of {} measures, but not under {}.",
                     verdicts.size() - uneven.size(), verdicts.size(), text::list_of(uneven, "or"));
}

std::string headline(const Worth& gaps) {
  const auto differences = transformed(uneven_figures(gaps), [&](Figure figure) {
    return spell_figure(gaps[figure]) + " in " +
           (figure == Figure::tech ? "tech skips" : name_of(figure, figure_names));
  });
  return differences.empty()
             ? "An even galaxy: the seats have about the same resources, influence and tech skips."
             : "An uneven galaxy: the seats differ by " + text::list_of(differences) + ".";
}

std::string describe(const HouseFault& fault, const Galaxy& galaxy) {
  std::vector<std::string> places;
  places.reserve(fault.positions.size());
  for (const int position : fault.positions) places.push_back(tile_at(galaxy, position));
  const std::string tiles = text::list_of(places);
  switch (fault.rule) {
    case HouseRule::paired_wormholes: {
      const bool alpha = galaxy[fault.positions.front()].tile->has(Feature::alpha);
      return fmt::format("{} has the only {} wormhole", tiles, alpha ? "alpha" : "beta");
    }
    case HouseRule::clear_paths:
      return fmt::format("seat {}'s shortest way to the centre is blocked by {}", fault.seat,
                         tiles);
    case HouseRule::distant_legendaries:
      return fmt::format("{} is legendary and beside seat {}'s home", tiles, fault.seat);
    case HouseRule::shared_legendaries:
      break;
  }
  return fmt::format("seat {} has more than its share of legendary planets: {}", fault.seat, tiles);
}

std::vector<std::string> remarks_on(const Recipe& recipe, const std::vector<std::string>& notes) {
  std::vector<std::string> remarks{
      fmt::format("Made by {}, in {} mode, from {}.", name_of(recipe.method, method_names),
                  name_of(recipe.mode, mode_names), text::list_of(names_in(recipe.sets)))};
  for (const std::string& note : notes) remarks.push_back("  " + note);
  return remarks;
}

std::optional<std::string> note_on_counts(const Template& plan) {
  const auto match = match_board(plan.frame);
  if (!match || match->board->counts == plan.counts()) return std::nullopt;
  return fmt::format("the template has {} blue and {} red tiles, where board {} has {} and {}",
                     plan.counts().blue, plan.counts().red, match->board->id,
                     match->board->counts.blue, match->board->counts.red);
}

std::vector<std::string> remarks_on_swaps(const std::vector<std::string>& explanations) {
  std::vector<std::string> remarks{explanations.empty() ? "No swap was worth making."
                                                        : "Swaps, in order:"};
  for (const std::string& explanation : explanations) {
    remarks.push_back(fmt::format("  {}. {}", remarks.size(), explanation));
  }
  return remarks;
}

std::vector<std::string> notes_on(const Generated& made) {
  std::vector<std::string> notes;
  notes.reserve(made.overriding_pins.size());
  for (const Pin& pin : made.overriding_pins) {
    notes.push_back(
        fmt::format("the pin {}={} overrides the template", pin.position, pin.tile->id));
  }
  for (const Borrowing& loan : made.borrowings) {
    notes.push_back(fmt::format("pile {} borrowed {} from {}", name_of(loan.borrower, pile_names),
                                text::count_of(loan.tiles, "tile"),
                                name_of(loan.lender, pile_names)));
  }
  for (const auto& [one, other] : made.traded_roles) {
    notes.push_back(fmt::format(
        "positions {} and {} traded their roles in the template, to avoid a clash", one, other));
  }
  if (const auto range = made.missed_conflict) {
    notes.push_back(
        fmt::format("conflict is {:.2f}, the nearest to the range {} to {} that the search found "
                    "with these tiles and slots",
                    measure_conflict(made.galaxy, Geometry(made.galaxy)),
                    spell_figure(range->least / 1000.0), spell_figure(range->most / 1000.0)));
  }
  const Geometry geometry(made.galaxy);
  for (const SeatWish& wish : made.wishes) {
    if (is_met(wish, geometry, Marks(made.galaxy))) continue;
    notes.push_back(fmt::format(
        "{} wished for {}, which the search could not give with these tiles, pins and rules",
        wish.faction->name, describe(wish.wish)));
  }
  return notes;
}

std::vector<std::string> explain(const std::vector<Swap>& swaps, Galaxy galaxy,
                                 HouseRules house_rules) {
  std::vector<std::string> sentences;
  for (const Swap& swap : swaps) {
    const Assessment before(galaxy, house_rules);
    swap.make_on(galaxy);
    const std::string other = swap.from_box != nullptr
                                  ? "tile " + swap.from_box->id + " from the box"
                                  : tile_at(before.galaxy, swap.second);
    sentences.push_back(
        fmt::format("swap {} with {}: {}", tile_at(before.galaxy, swap.first), other,
                    text::join(effects_of(before, Assessment(galaxy, house_rules)), "; ")));
  }
  return sentences;
}

}  // namespace hexwright::ti4
