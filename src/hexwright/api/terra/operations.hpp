// Terra Mystica's operations, one function each. docs/terra-reference.md describes their answers.
#pragma once

#include "hexwright/api/adapter.hpp"

namespace hexwright::api::terra_api {

Json generate(const Request& request);
Json score(const Request& request);
Json improve(const Request& request);
Json convert(const Request& request);
Json limits(const Request& request);
Json view(const Request& request);
Json sketch(const Request& request);
Json catalogue(const Request& request);
Json race(const Request& request);

Operation compare_operation();

}  // namespace hexwright::api::terra_api
