#include "app/web/server/server.hpp"

#include <gmock/gmock.h>
#include <httplib.h>
#include <nlohmann/json.hpp>

#include <thread>

#include "dsl/workspace/disk_files.hpp"
#include "tests/support/scratch_folder.hpp"

namespace dust {
namespace {

using Json = nlohmann::json;
using testing::HasSubstr;
using testing::Not;

class Served : public testing::Test {
protected:
    void SetUp() override {
        scratch.write("outside/secret.yaml", "ruleset: classified\n");
        scratch.write("club/game.yaml", "scenario: one\r\n# ours\r\n");
        ASSERT_EQ(scratch
                      .shell("ln -s ../outside club/door && ln -s ../outside/secret.yaml club/link.yaml && "
                             "ln -s ../outside/new.yaml club/loose.yaml")
                      .exit,
                  0);
        server.emplace(scratch.path("club"), Context{std::make_shared<DiskFiles>()}, "the page", 1);
        ASSERT_TRUE(server->bind(0));
        token = server->address().substr(server->address().find('?'));
        thread = std::thread([this] { server->run(); });
        ASSERT_EQ(status_of_page(token), 200);
    }
    void TearDown() override {
        if (thread.joinable()) {
            server->stop();
            thread.join();
        }
    }

    httplib::Client client() const {
        httplib::Client made("127.0.0.1", server->port());
        made.set_read_timeout(120);
        return made;
    }
    int status_of_page(const std::string& query, const httplib::Headers& headers = {}) const {
        const httplib::Result result = client().Get(('/' + query).c_str(), headers);
        return result ? result->status : 0;
    }
    std::string post(const std::string& route, const std::string& body) const {
        const httplib::Result result = client().Post(route.c_str(), body, "text/plain");
        return result ? result->body : "null";
    }
    Json answer(const Json& question) const { return Json::parse(post("/ask" + token, question.dump())); }

    ScratchFolder scratch;
    std::optional<Server> server;
    std::string token;
    std::thread thread;
};

TEST_F(Served, RefusesAWrongToken) {
    for (const std::string& query :
         {std::string(), std::string("?token="), token + '0', token.substr(0, token.size() - 1)}) {
        EXPECT_EQ(status_of_page(query), 403) << query;
        post("/ask" + query, R"({"ask": "store", "path": "new.yaml", "text": "x"})");
    }
    EXPECT_FALSE(scratch.has("club/new.yaml"));
}

TEST_F(Served, RefusesAWrongHostOrOrigin) {
    const std::string port = std::to_string(server->port());
    EXPECT_EQ(status_of_page(token, {{"Host", "localhost:" + port}, {"Origin", "http://localhost:" + port}}), 200);
    for (const std::string& host :
         {"example.org:" + port, "localhost.example.org:" + port, std::string("localhost:1")}) {
        EXPECT_EQ(status_of_page(token, {{"Host", host}}), 403) << host;
        EXPECT_EQ(status_of_page(token, {{"Origin", "http://" + host}}), 403) << host;
    }
    EXPECT_EQ(status_of_page(token, {{"Origin", "null"}}), 403);
}

TEST_F(Served, RefusesAnOversizedRequestUnread) {
    EXPECT_EQ(status_of_page(token, {{"Transfer-Encoding", "chunked"}}), 413);
    const httplib::Result result = client().Post(
        ("/ask" + token).c_str(), {{"Content-Length", std::to_string(Server::kLargestRequest + 1)}}, "", "text/plain");
    ASSERT_TRUE(result);
    EXPECT_EQ(result->status, 413);
}

TEST_F(Served, ReadsAndWritesNothingOutsideItsFolder) {
    EXPECT_THAT(answer({{"ask", "list"}}).dump(), testing::AllOf(HasSubstr("game.yaml"), Not(HasSubstr("secret"))));
    for (const std::string& path :
         {std::string("../outside/secret.yaml"), scratch.path("outside/secret.yaml"), std::string("door/secret.yaml"),
          std::string("link.yaml"), std::string("loose.yaml"), std::string("door/new.yaml"),
          std::string("x/../../outside/new.yaml")}) {
        for (const Json& question :
             {Json{{"ask", "open"}, {"path", path}}, Json{{"ask", "store"}, {"path", path}, {"text", "x"}},
              Json{{"ask", "export"}, {"path", "s.yaml"}, {"drafts", {{"s.yaml", "scenario: s\nrules: " + path}}}}}) {
            const Json reply = answer(question);
            EXPECT_EQ(reply["conclusion"], "bad-input") << question;
            EXPECT_THAT(reply.dump(), Not(HasSubstr("classified"))) << question;
        }
    }
    EXPECT_EQ(scratch.shell("cat outside/*").out, "ruleset: classified\n");
}

TEST_F(Served, ASaveKeepsLineEndsAndNeverOverwritesAChangeOnDisk) {
    const Json opened = answer({{"ask", "open"}, {"path", "game.yaml"}})["report"];
    Json save{
        {"ask", "store"}, {"path", "game.yaml"}, {"text", "scenario: two\n# ours\n"}, {"version", opened["version"]}};
    save["version"] = answer(save)["report"]["version"];
    EXPECT_EQ(scratch.read("club/game.yaml"), "scenario: two\r\n# ours\r\n");
    scratch.write("club/game.yaml", "scenario: theirs\n");
    EXPECT_EQ(answer(save)["conclusion"], "failed");
    EXPECT_EQ(scratch.read("club/game.yaml"), "scenario: theirs\n");
}

TEST_F(Served, ALongQuestionTellsItsProgressAndCanBeCancelled) {
    const std::string job = token + "&job=long";
    std::string reply;
    std::thread asking([&] { reply = post("/ask" + job, R"({"ask": "fuzz", "games": 1e9})"); });
    while (post("/progress" + job, "").find("progress.games") == std::string::npos) {
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
    post("/cancel" + job, "");
    asking.join();
    EXPECT_EQ(Json::parse(reply)["conclusion"], "cancelled");
}

TEST_F(Served, AQuestionThatMakesNoSenseIsBadInput) {
    for (const std::string& body : {std::string("{"), std::string("[]"), std::string(R"({"ask": 1})"),
                                    std::string(R"({"ask": "edit"})"), std::string(100'000, '[')}) {
        EXPECT_EQ(Json::parse(post("/ask" + token, body))["conclusion"], "bad-input") << body.substr(0, 20);
    }
}

}  // namespace
}  // namespace dust
