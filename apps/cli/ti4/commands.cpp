#include "cli/actions.hpp"
#include "cli/console.hpp"
#include "cli/parallel.hpp"
#include "cli/ti4/draft_guard.hpp"
#include "hexwright/api/ti4/operations.hpp"

namespace hexwright::cli {
namespace {

/// Slices or a draft that the user gives owe nothing to chance, so they have no seed to show.
Exit run_unless_given(Json arguments) {
  // A seed would pass for the wish to start a draft, where the draft's file was only forgotten.
  const bool lacks_draft = (arguments.contains("pick") || arguments.contains("undo")) &&
                           !api::ti4_api::describes_new_draft(api::Request(arguments));
  const bool given = lacks_draft || arguments.contains("drafted") || arguments.contains("draft") ||
                     (arguments.contains("pool") && arguments["op"] == "ti4.slices");
  if (!given) return answer_each_seed(std::move(arguments));
  if (!take(arguments, {count_field, threads_field}).empty()) {
    warn("--count and --threads have no effect unless something new is dealt");
  }
  return answer_once(std::move(arguments));
}

}  // namespace

CommandGroup ti4_commands() {
  return {
      "ti4",
      "Twilight Imperium 4: generate, check and draft galaxies",
      {command_for("ti4.generate",
                   {"hexwright ti4 generate --players 6 -o galaxy.svg",
                    "hexwright ti4 generate --players 5 --mode conflictive --format sheet",
                    "hexwright ti4 generate --pin 1=26 --exclude 43,80 --require 65,66 --factions "
                    "sol,hacan",
                    "hexwright ti4 generate --method tiers --template moat --seed 7"},
                   {}, answer_each_seed),
       command_for("ti4.score",
                   {"hexwright ti4 score galaxy.txt",
                    "hexwright ti4 generate --format tts | hexwright ti4 score - --format json"}),
       command_for("ti4.convert", {"hexwright ti4 convert galaxy.txt --format async",
                                   "hexwright ti4 convert galaxy.txt --turn 1 -o galaxy.svg",
                                   "hexwright ti4 convert galaxy.txt --format sheet"}),
       command_for("ti4.improve",
                   {"hexwright ti4 improve galaxy.txt --swaps 3",
                    "hexwright ti4 improve galaxy.txt --swaps 5 --lock 7,8 --format tts"},
                   {time_limit_field}, answer_once),
       command_for("ti4.slices",
                   {"hexwright ti4 slices --players 6 -o pool.txt",
                    "hexwright ti4 slices --slices 8 --format miltydraft",
                    "hexwright ti4 slices --drafted pool.txt --picks 3,1,7,2,5,4"},
                   {}, run_unless_given),
       command_for("ti4.draft",
                   {"hexwright ti4 draft --names Ann,Bob,Cy,Dee,Eli,Flo -o draft.txt",
                    "hexwright ti4 draft draft.txt --pick 'slice 3' -o draft.txt",
                    "hexwright ti4 draft draft.txt --undo -o draft.txt",
                    "hexwright ti4 draft draft.txt --turn 1 -o draft.txt",
                    "hexwright ti4 draft --players 5 --kind nucleus --sets base,pok,te --ban winnu",
                    "hexwright ti4 draft --map galaxy.txt --bans 1",
                    "hexwright ti4 draft --teams A,A,B,B,C,C --team-seats opposite"},
                   {ti4_cli::force_draft_field}, ti4_cli::sparing_drafts(run_unless_given)),
       command_for("ti4.factions", {"hexwright ti4 factions --sets base,pok,ds"}),
       command_for("ti4.systems", {"hexwright ti4 systems --sets pok"}),
       command_for("ti4.layouts", {"hexwright ti4 layouts"}),
       command_for("ti4.templates", {"hexwright ti4 templates",
                                     "hexwright ti4 templates classic --players 4 -o mine.txt"})}};
}

}  // namespace hexwright::cli
