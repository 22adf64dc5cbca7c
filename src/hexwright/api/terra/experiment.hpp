// terra.experiment: a study of the algorithms. Each run is one game of long work.
#pragma once

#include "hexwright/api/request.hpp"
#include "hexwright/api/tally.hpp"
#include "hexwright/terra/paper/study.hpp"

namespace hexwright::api::terra_api {

// The command keeps a study's runs in a folder, and needs these two for that.
terra::Study read_study(const Request& request);
terra::Run run_in_row(const terra::Study& study, int index, const Numbers& row);

}  // namespace hexwright::api::terra_api
