#include "app/requests/document_figures.hpp"

#include <algorithm>
#include <filesystem>
#include <map>

#include "app/requests/support/document_commands.hpp"
#include "app/requests/support/session.hpp"
#include "app/requests/support/stamp.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

using FilePath = std::filesystem::path;

// The files of a workspace as seen from one folder, for reading.
class FolderView : public Files {
public:
    FolderView(const Workspace& workspace, FilePath folder) : workspace_(workspace), folder_(std::move(folder)) {}

    Kind kind_of(const std::string& path) const override { return workspace_.files().kind_of(whole(path)); }
    bool same_file(const std::string& one, const std::string& other) const override {
        return workspace_.files().same_file(whole(one), whole(other));
    }
    std::vector<std::string> names_in(const std::string& folder) const override {
        return workspace_.files().names_in(whole(folder));
    }
    std::vector<std::string> yaml_files_below(const std::string& folder) const override { refuse(folder); }
    std::string read(const std::string& path) const override {
        if (kind_of(path) != Kind::File) {
            refuse(path);
        }
        return workspace_.read_bytes(whole(path));
    }
    void write(const std::string& path, std::string_view /*bytes*/) override { refuse(path); }
    void make_folder(const std::string& path) override { refuse(path); }

private:
    std::string whole(const std::string& path) const {
        return (folder_ / (folder_.empty() && path == kStandardInput ? "./-" : path)).string();
    }
    [[noreturn]] static void refuse(const std::string& path) {
        throw InputError("", msg("file.not-a-file", {{"path", in_quotes(path)}}));
    }

    const Workspace& workspace_;
    FilePath folder_;
};

struct DrawnFigure {
    std::string bytes;
    std::uint64_t source;
};

class FigureCollector {
public:
    FigureCollector(const Session& session, const FiguresRequest& request) : session_(session), request_(request) {}

    // It is drawn into memory, so that nothing is written before its place has been checked.
    void draw(const DocumentCommand& command) {
        const FilePath folder = FilePath(command.location.file).parent_path();
        const auto memory = std::make_shared<MemoryFiles>(std::map<std::string, std::string>(),
                                                          std::make_shared<FolderView>(session_.workspace(), folder));
        const Answer<Written> answer = request_.draw(command.arguments, {.files = memory});
        take_reply(answer, command, folder);
        if (answer.report && !answer.report->dot.empty()) {
            add_error(command, msg("figures.no-out"));
        }
        for (std::size_t i = 0; answer.report && i < answer.report->files.size(); ++i) {
            const std::string& name = answer.report->files[i];
            const DrawnFigure figure{memory->read(name), answer.report->sources[i]};
            if (!stays_below(folder, name)) {
                add_error(command, msg("figures.outside", {{"path", in_quotes(name)}}));
                return;
            }
            if (figures.try_emplace((folder / FilePath(name).lexically_normal()).string(), figure)
                    .first->second.source != figure.source) {
                add_error(command, msg("figures.twice", {{"path", in_quotes(name)}}));
            }
        }
    }

    std::map<std::string, DrawnFigure> figures;

private:
    bool stays_below(FilePath path, const FilePath& name) const {
        return name.is_relative() && std::none_of(name.begin(), name.end(), [&](const FilePath& part) {
                   return part == ".." || session_.files().is_link((path /= part).string());
               });
    }

    void add_error(const DocumentCommand& command, const Message& message) const {
        session_.reply().errors.push_back({message, command.location});
        session_.reply().conclusion = Conclusion::BadInput;
    }

    // What has no place in a file of its own is put at the comment.
    void take_reply(const Reply& inner, const DocumentCommand& command, const FilePath& folder) const {
        const auto placed = [&](Location location) {
            location.file = (folder / location.file).string();
            return location.range.line == 0 ? command.location : location;
        };
        Reply& reply = session_.reply();
        for (const Diagnostic& error : inner.errors) {
            reply.errors.push_back({error.message, placed(error.location), error.severity});
        }
        for (const Diagnostic& warning : inner.warnings) {
            session_.workspace().warnings().add({warning.message, placed(warning.location), warning.severity});
        }
        for (const LocatedFailure& obstacle : inner.obstacles) {
            reply.obstacles.push_back({obstacle.failure, placed(obstacle.location)});
        }
        reply.notes.insert(reply.notes.end(), inner.notes.begin(), inner.notes.end());
        reply.conclusion = std::max(reply.conclusion, inner.conclusion);
    }

    const Session& session_;
    const FiguresRequest& request_;
};

}  // namespace

Answer<DocumentFigures> ask(const FiguresRequest& request, const Context& context) {
    return answer_with(context, [&](const Session& session) {
        FigureCollector collector(session, request);
        const Progress progress = session.progress(msg("progress.figures"));
        for (const std::string& path : request.documents) {
            const std::vector<DocumentCommand> commands = commands_in(*session.workspace().read(path));
            if (commands.empty()) {
                session.warn(path, msg("figures.none"));
            }
            session.log().info(msg("log.steps", {{"count", commands.size()}}));
            for (const DocumentCommand& command : commands) {
                collector.draw(command);
                if (progress) {
                    progress(std::ssize(collector.figures), 0);
                }
            }
        }
        DocumentFigures report;
        for (const auto& [path, figure] : collector.figures) {
            const bool is_there = session.files().kind_of(path) == Files::Kind::File;
            const std::string old = is_there ? session.files().read(path) : "";
            if (old == figure.bytes || has_stamp(old, figure.source)) {
                report.current.push_back(path);
            } else if (request.check) {
                report.stale.push_back(path);
                session.reply().conclusion = std::max(session.reply().conclusion, Conclusion::Failed);
            } else {
                session.files().make_folder((FilePath(path).parent_path() / ".").string());
                session.workspace().write(report.files.emplace_back(path), stamped(figure.bytes, figure.source));
            }
        }
        return report;
    });
}

Doc to_doc(const DocumentFigures& figures) {
    return Doc::mapping({{"files", Doc::list_of(figures.files)},
                         {"current", Doc::list_of(figures.current)},
                         {"stale", Doc::list_of(figures.stale)}});
}

}  // namespace dust
