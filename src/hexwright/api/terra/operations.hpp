// Terra Mystica's operations. Each file beside this one has the fields, the work and the members of
// one of them, or of a few that are alike.
#pragma once

#include "hexwright/api/operation.hpp"

namespace hexwright::api::terra_api {

Operation compare_operation();
Operation playtest_operation();

// In generate.cpp.
Operation generate_operation();
Operation improve_operation();

// In experiment.cpp.
Operation experiment_operation();
Operation race_operation();

// In score.cpp.
Operation score_operation();
Operation view_operation();
Operation sketch_operation();
Operation convert_operation();

// In catalogue.cpp.
Operation limits_operation();
Operation catalogue_operation();

// In play.cpp.
Operation play_operation();
Operation replay_operation();

// In advise.cpp.
Operation advise_operation();
Operation review_operation();

// In sit.cpp.
Operation deal_operation();
Operation sit_operation();

}  // namespace hexwright::api::terra_api
