#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "dsl/workspace/loader.hpp"
#include "dsl/workspace/memory_files.hpp"
#include "dsl/write/writers.hpp"
#include "dsl/yaml/encoding.hpp"

namespace dust {

// So that a path in the input leads nowhere.
inline constexpr const char* kFuzzedFile = "/dev/null/input.yaml";

// Saying it must not fail either.
inline std::string in_every_language(const InputError& error) {
    std::string text;
    for (const std::string_view code : Language::codes()) {
        for (const Diagnostic& diagnostic : error.diagnostics()) {
            text += report(diagnostic, *Language::called(code));
        }
    }
    return text;
}

// Any bytes give documents or an InputError, and each document of the kind `Kind` reads back the same once written.
template <class Kind, class Write, class Same>
int check_round_trip(const std::uint8_t* data, std::size_t size, Write write, Same same) {
    std::vector<Kind> documents;
    try {
        DocumentLoader().load(Workspace(std::make_shared<MemoryFiles>()).source_of(kFuzzedFile, {data, data + size}),
                              [&](LoadedDocument& loaded) {
                                  if (auto* document = std::get_if<Kind>(&loaded)) {
                                      documents.push_back(std::move(*document));
                                  } else if (const auto* bad = std::get_if<BadDocument>(&loaded)) {
                                      in_every_language(bad->error);
                                  }
                              });
    } catch (const InputError& error) {
        in_every_language(error);
    }
    for (const Kind& document : documents) {
        const std::string text = to_yaml_file(write(document));
        std::string complaint = "it differs\n";
        try {
            if (same(document,
                     std::get<Kind>(
                         DocumentLoader()
                             .load_all(Workspace(std::make_shared<MemoryFiles>()).source_of(kFuzzedFile, text))
                             .at(0)))) {
                continue;
            }
        } catch (const InputError& error) {
            complaint = in_every_language(error);
        }
        std::fprintf(stderr, "This does not read back: %s%s", complaint.c_str(), text.c_str());
        std::abort();
    }
    return 0;
}

}  // namespace dust
