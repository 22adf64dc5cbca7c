#include "hexwright/api/ti4/draft_answer.hpp"

#include "hexwright/api/common_members.hpp"
#include "hexwright/api/ti4/slice_answer.hpp"
#include "hexwright/ti4/formats/draft_file.hpp"
#include "hexwright/ti4/formats/picks.hpp"
#include "hexwright/ti4/formats/tile_file.hpp"
#include "hexwright/ti4/show/cards.hpp"
#include "hexwright/ti4/show/draft_wording.hpp"
#include "hexwright/ti4/show/wording.hpp"
#include "hexwright/ti4/tiles/faction_facts.hpp"

namespace hexwright::api::ti4_api {
namespace {

using ti4::Item;

/// One of a draft's players, turns or items, by its index.
struct DraftPart {
  const DraftResult* result = nullptr;
  int index = 0;

  [[nodiscard]] const ti4::Draft& draft() const { return result->draft; }
  [[nodiscard]] const ti4::Offer& offer() const { return result->draft.offer(); }
};

std::vector<DraftPart> parts_of(const DraftResult& result, int count) {
  std::vector<DraftPart> parts;
  while (std::ssize(parts) < count) parts.push_back({&result, static_cast<int>(parts.size())});
  return parts;
}

void player_members(Members<DraftPart> m) {
  const auto number_of = [](Item item) {
    return [item](const DraftPart& player) {
      const auto held = player.draft().held_by(player.index, item);
      return held ? std::optional(*held + 1) : std::nullopt;
    };
  };
  const auto faction = [](const DraftPart& player) {
    const auto held = player.draft().held_by(player.index, Item::faction);
    return held ? &player.offer().factions[*held].faction->id : nullptr;
  };
  const auto speaker = [&](const DraftPart& player) {
    std::optional<std::optional<int>> place;
    if (!player.draft().on_offer(Item::speaker).empty()) {
      place.emplace(number_of(Item::speaker)(player));
    }
    return place;
  };
  m.named("Player", "What a player has picked so far");
  m("name", [](auto& player) { return player.offer().players[player.index]; }, "As it was given");
  m("slice", number_of(Item::slice), "From 1");
  m("faction", faction, "Its id");
  m("seat", number_of(Item::seat), "From 1");
  m(
      "team",
      [](auto& player) {
        return player.offer().teams.names.empty() ? nullptr
                                                  : &player.offer().teams.names[player.index];
      },
      "In an alliance game");
  m.optional("speaker", speaker,
             "The place in speaker order, from 1, where that is a pick of its own");
}

void pick_members(Members<DraftPart> m) {
  m.named("PickMade", "A pick that was made");
  m(
      "player", [](auto& turn) { return turn.draft().picker(turn.index); },
      "An index into `players`");
  m(
      "pick", [](auto& turn) { return spell_pick(turn.draft().picks()[turn.index], turn.offer()); },
      "As `pick` takes it");
  m(
      "summary", [](auto& turn) { return describe_pick(turn.draft(), turn.index); },
      "The same in words");
}

template <Item Sort>
void offered_members(Members<DraftPart> m) {
  m.named("Offered", "What everything on offer has");
  m(
      "pick", [](auto& item) { return spell_pick({Sort, item.index}, item.offer()); },
      "How to pick it");
  m(
      "taken_by", [](auto& item) { return item.draft().holder_of(Sort, item.index); },
      "An index into `players`");
  m(
      "objection", [](auto& item) { return item.draft().objection_to({Sort, item.index}); },
      "Why the next player cannot pick it");
}

void slice_wish_members(Members<std::pair<ti4::Wish, bool>> m) {
  m("wish", [](auto& outcome) { return describe(outcome.first); }, "In words");
  m("met", [](auto& outcome) { return outcome.second; }, "Whether the slice has it");
}

void with_home_members(Members<ti4::SliceWithHome> m) {
  m.named("SliceWithHome", "A slice together with the home of a player's faction");
  m("player", &ti4::SliceWithHome::player, "An index into `players`");
  m("faction", [](auto& with) { return with.faction->short_name; }, "Its short name");
  m.all_of([](auto& with) { return ti4::Worth{with.worth}; }, main_figure_members);
  m("wishes", &ti4::SliceWithHome::wishes, slice_wish_members, "What the faction would like");
}

void facts_members(Members<ti4::FactionFacts> m) {
  using Facts = ti4::FactionFacts;
  m.named("FactionFacts", "What a faction starts with, and its abilities by name");
  m("commodities", &Facts::commodities, "As printed");
  m("complexity", &Facts::complexity, ti4::complexity_names,
    "By its reference card; null for a fan faction");
  m("fleet", &Facts::fleet, "Its starting units, in words");
  m("starting_technologies", &Facts::starting_technologies,
    "Their names, or the choice that it has");
  m("technologies", &Facts::technologies, "Its own");
  m("abilities", &Facts::abilities, "Their names");
  m("breakthrough", &Facts::breakthrough, "With Thunder's Edge");
  m("wiki", &Facts::wiki, "The address of its page");
}

void offered_slice_members(Members<DraftPart> m) {
  const auto slice = [](const DraftPart& item) {
    const ti4::Offer& offer = item.offer();
    return ShownSlice{offer.pool.slices[item.index], offer.table.kind, item.index + 1,
                      offer.labels[item.index], item.result->has_view};
  };
  const auto with_homes = [](const DraftPart& item) {
    std::vector<ti4::SliceWithHome> all;
    for (int player = 0; player < item.draft().players(); ++player) {
      const auto with = with_home_of(player, item.draft(), item.index);
      if (with && !item.draft().held_by(player, Item::slice)) all.push_back(*with);
    }
    return all;
  };
  m.named("OfferedSlice", "A slice on offer");
  m.all_of(slice, slice_members);
  m.all_of(offered_members<Item::slice>);
  m("with_homes", with_homes, with_home_members,
    "For each player who has a faction and needs a slice");
}

void offered_home_members(Members<ti4::Candidate> m) {
  m("id", [](auto& home) { return id_of(home); }, "What a pick calls the faction with this home");
  m("tile", [](auto& home) { return home.homes.front()->id; }, "The tile at the seat");
  m(
      "holds", [](auto& home) { return describe_home(*home.faction, home.homes.front()); },
      "What is on the home");
}

void candidate_members(Members<ti4::Candidate> m) {
  const auto homes = [](const ti4::Candidate& candidate) {
    return transformed(candidate.homes,
                       [&](ti4::Tile home) { return ti4::Candidate{candidate.faction, {home}}; });
  };
  m("id", [](auto& candidate) { return candidate.faction->id; }, "As `ti4.factions` lists it");
  m("name", [](auto& candidate) { return candidate.faction->name; }, "In full");
  m("short", [](auto& candidate) { return candidate.faction->short_name; }, "Its short name");
  m(
      "wishes", [](auto& candidate) { return describe_wishes(*candidate.faction); },
      "What it would like of the map");
  m("homes", homes, offered_home_members, "One, or the Council Keleres' choice");
}

template <Item Sort>
void offered_faction_members(Members<DraftPart> m) {
  m.named("OfferedFaction", "A faction on offer");
  m.all_of([](auto& item) { return item.offer().factions[item.index]; }, candidate_members);
  m.all_of(offered_members<Sort>);
  m(
      "facts",
      [](auto& item) {
        return facts_of(*item.offer().factions[item.index].faction, item.offer().sets);
      },
      facts_members, "Null for a group's own");
}

void offered_seat_members(Members<DraftPart> m) {
  const auto laid_first = [](const DraftPart& seat) {
    const ti4::Assessment bare = bare_board(seat.offer());
    return bare.seats[bare.seats_clockwise()[seat.index]];
  };
  m.named("OfferedSeat", "A seat on offer");
  m(
      "home", [](auto& seat) { return seat.result->so_far.map.galaxy.seating()[seat.index]; },
      "Its position");
  m("laid_first", laid_first, worth_members,
    "Its share of the tiles that are laid before anyone picks");
  m.all_of(offered_members<Item::seat>);
}

void comparison_members(Members<DraftComparison> m) {
  m.named("Comparison", "What another copy of a draft is to this one");
  m("relation", &DraftComparison::relation, ti4::relation_names, "In one word");
  m("summary", &DraftComparison::summary,
    "The same in sentences, with the first pick in which they differ");
}

void finished_map_members(Members<DraftMap> m) {
  m.all_of(map_members);
  m("warnings", &DraftMap::warnings, "Its clashes, missed house rules and cautions");
}

void state_members(Members<ti4::Draft> m) {
  m.all_of([](auto& draft) { return draft.offer().seed; }, seed_members);
  m("draft", ti4::write_draft_code, "Its code, to send with the next request");
  m("id", [](auto& draft) { return draft.history().id; }, "The same in every copy of it");
  m(
      "revision", [](auto& draft) { return draft.history().revision; },
      "It rises with each change, also with an undo");
  m("turn", &ti4::Draft::turns, "How far its map is turned clockwise, in sixths of a circle");
  m(
      "kind", [](auto& draft) { return draft.offer().table.kind; }, ti4::draft_kind_names,
      "The kind of draft");
  m(
      "layout",
      [](auto& draft) {
        return draft.offer().table.board == nullptr ? nullptr : &draft.offer().table.board->id;
      },
      "Its board; null for a finished map on no known one");
  m(
      "deals_factions", [](auto& draft) { return draft.offer().deals_factions; },
      "Whether each player is dealt a faction, and picks none");
  m(
      "team_seats", [](auto& draft) { return draft.offer().teams.seats; }, ti4::team_seats_names,
      "Where partners must sit");
  m(
      "sets", [](auto& draft) { return names_in(draft.offer().sets); },
      "Those that it was started with");
  m(
      "tiles", [](auto& draft) { return write_tile_file(draft.offer().catalogue); },
      "The file of the group's own tiles, or an empty string");
}

}  // namespace

void draft_members(Members<DraftResult> m) {
  const auto on_offer = [](Item item) {
    return [item](const DraftResult& result) {
      return transformed(result.draft.on_offer(item),
                         [&](int index) { return DraftPart{&result, index}; });
    };
  };
  const auto bans = [&](const DraftResult& result) {
    std::vector<DraftPart> all = on_offer(Item::ban)(result);
    std::erase_if(all, [&](const DraftPart& item) {
      return !result.draft.is_banning() && !result.draft.holder_of(Item::ban, item.index);
    });
    return all;
  };
  const auto order = [](const DraftResult& result) {
    return transformed(parts_of(result, result.draft.length()),
                       [](const DraftPart& turn) { return turn.draft().picker(turn.index); });
  };
  const auto picks = [](const DraftResult& result) {
    return parts_of(result, static_cast<int>(result.draft.picks().size()));
  };
  const auto is_safe = [](const DraftResult& result) {
    const ti4::Offer& offer = result.draft.offer();
    if (offer.table.map) return result.so_far.map.clashes.empty();
    return find_risks(offer.pool.slices, offer.pool.common, offer.table).empty();
  };
  m.named("Draft",
          "A draft after `rename`, `add_faction`, `undo`, `pick`, `keleres` and `turn`, which "
          "apply in that order");
  m.all_of(&DraftResult::draft, state_members);
  m(
      "players", [](auto& result) { return parts_of(result, result.draft.players()); },
      player_members, "In the order of the first round");
  m("order", order, "The player of every turn, as an index into `players`");
  m("picks", picks, pick_members, "So far");
  m("next", [](auto& result) { return result.draft.next_player(); }, "Whose turn it is");
  m(
      "banning", [](auto& result) { return result.draft.is_banning(); },
      "Whether that turn is a ban");
  m("summary", [](auto& result) { return describe_turn(result.draft); }, "The turn as a sentence");
  m(
      "chat", [](auto& result) { return line_for_chat(result.draft); },
      "The last pick and who is next, as a line to send with the link");
  m("slices", on_offer(Item::slice), offered_slice_members, "On offer");
  m("factions", on_offer(Item::faction), offered_faction_members<Item::faction>,
    "On offer; until the bans are over, only the host's choices");
  m("bans", bans, offered_faction_members<Item::ban>,
    "During the bans, all that can be banned; afterwards, those that were");
  m("seats", on_offer(Item::seat), offered_seat_members, "From seat 1");
  m("speaker_order", on_offer(Item::speaker), offered_members<Item::speaker>,
    "The places, where they are a pick of their own");
  m("safe", is_safe, "Whether no seating can make a clash");
  m(
      "unevenness", [](auto& result) { return unevenness_of(result.draft.offer()); },
      "Sentences on how the seats differ");
  m(
      "risks",
      [](auto& result) {
        return describe_risks(result.draft.offer().pool, result.draft.offer().table);
      },
      "Sentences on how some picks would make a clash, or miss a house rule");
  m.optional(
      "view", [](auto& result) { return result.has_view ? &result.so_far.map : nullptr; },
      view_members, "With `view`, of the map so far");
  m.optional("comparison", &DraftResult::comparison, comparison_members, "With `compare`");
  m(
      "map", [](auto& result) { return result.draft.is_over() ? &result.so_far : nullptr; },
      finished_map_members, "Once the draft is over");
}

}  // namespace hexwright::api::ti4_api
