// Fairness and starting VP in words.
#pragma once

#include <string>

#include "hexwright/terra/design/fairness.hpp"
#include "hexwright/terra/design/improve.hpp"
#include "hexwright/terra/design/review.hpp"
#include "hexwright/terra/formats/report_vp.hpp"

namespace hexwright::terra {

/// Such as "Needs smaller handicaps than the original".
std::string verdict_on(const Fairness& fairness);

/// Such as "2.2 ± 0.1", or for an estimate "about 3.6".
std::string show_spread(const Fairness& fairness);

/// Sentences with the spread and the original's.
std::string describe_spread(const Fairness& fairness);

/// Such as "4 players with random factions".
std::string describe_table(const bots::Lineup& lineup);

/// With the sentences on what they rest on.
SourcedVp start_vp_of(const Fairness& fairness);

/// Who gains and loses most against the original map, as far as that is beyond doubt. It may be
/// empty for an estimate.
std::string describe_shifts(const Fairness& fairness);

/// How far to trust an estimate.
std::string estimate_caution(const Fairness& estimate);

/// Why `can_estimate` is false, as a clause.
std::string describe_no_estimate(const Map& map);

/// What starting VP rest on, where a user gave them.
std::string describe_given(const GivenVp& vp);

/// Such as "Helps the Fakirs (+1.2 VP). Hurts the Darklings (-0.8 VP). The spread goes from ...".
std::string describe_play_effect(const PlayEffect& effect);

/// Says which limits on colours gave way to play; empty if none did.
std::string describe_yielded(const Review& review);

/// The verdict and the spread, as a paragraph.
std::string fairness_text(const Fairness& fairness);

/// The factions by colour, with their starting VP, and what those rest on. `read_report_vp` reads
/// it back.
std::string start_vp_text(const SourcedVp& table);

/// The same on one line, for a picture.
std::string start_vp_line(const SourcedVp& table);

}  // namespace hexwright::terra
