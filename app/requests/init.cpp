#include "app/requests/init.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <sstream>

#include "app/requests/support/session.hpp"
#include "dsl/built_in/embedded.hpp"
#include "dsl/schema/schema.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

struct StarterFile {
    std::string path;
    std::string text;
};

// Each comment, title and note of the starter files is the English of an entry "starter.*", and ends its line.
std::string translated_starter(std::string_view text, const Language& language) {
    const std::vector<Message> sentences = entries_in("starter");
    std::istringstream lines{std::string(text)};
    std::string result;
    for (std::string line; std::getline(lines, line); result += line + '\n') {
        for (const Message& sentence : sentences) {
            if (const std::string english = Language()(sentence); line.ends_with(english) && language != Language()) {
                line.resize(line.size() - english.size());
                line += line.ends_with("# ") ? printable(language(sentence)) : to_yaml(language(sentence));
                break;
            }
        }
    }
    return result;
}

std::vector<StarterFile> starter_files(const std::filesystem::path& folder, const Language& language) {
    constexpr std::string_view kStarter = "starter/";
    constexpr std::string_view kSchemaFile = "dustcheck.schema.json";
    std::vector<StarterFile> files;
    for (const EmbeddedFile& file : embedded_files()) {
        if (file.path.starts_with(kStarter)) {
            files.push_back({(folder / file.path.substr(kStarter.size())).string(),
                             fmt::format("# yaml-language-server: $schema={}\n{}", kSchemaFile,
                                         translated_starter(file.text, language))});
        }
    }
    files.push_back({(folder / kSchemaFile).string(), to_json(json_schema(), language) + '\n'});
    return files;
}

}  // namespace

Answer<Written> ask(const InitRequest& request, const Context& context) {
    return answer_with(context, [&](const Session& session) {
        const std::vector<StarterFile> files = starter_files(request.folder, session.language());
        read_each(files, [&](const StarterFile& file) {
            if (session.files().kind_of(file.path) != Files::Kind::Missing) {
                throw InputError(file.path, msg("init.exists"));
            }
        });
        session.log().info(msg("log.starter", {{"count", files.size()}, {"folder", request.folder}}));
        session.files().make_folder(request.folder);
        Written written;
        for (const StarterFile& file : files) {
            session.workspace().write(written.files.emplace_back(file.path), file.text);
        }
        return written;
    });
}

}  // namespace dust
