// Fairness and play-tests, as parts of answers.
#pragma once

#include <string_view>

#include "hexwright/api/members.hpp"
#include "hexwright/terra/bots/baselines.hpp"
#include "hexwright/terra/design/assessment.hpp"

namespace hexwright::api::terra_api {

std::string_view faction_id(terra::rules::FactionId id);

/// Its title and its home.
void faction_members(Members<terra::rules::FactionId> m);

/// `spread` and `start_vp`.
void handicap_members(Members<terra::Fairness> m);

/// `spread`, and `factions` with their shifts.
void shifts_members(Members<terra::Fairness> m);

void playtest_members(Members<terra::Playtest> m);

/// A published map's stored games.
struct StoredPlaytest {
  explicit StoredPlaytest(const terra::bots::Baseline& stored);

  const terra::bots::Baseline* baseline;
  terra::Fairness fairness;
};

void stored_playtest_members(Members<StoredPlaytest> m);

/// The review, the verdict, the fairness and the estimate.
void assessment_members(Members<terra::Assessment> m);

}  // namespace hexwright::api::terra_api
