#include "dsl/workspace/workspace.hpp"

#include <gtest/gtest.h>

#include "tests/support/scratch_folder.hpp"

namespace dust {
namespace {

TEST(FindingFiles, IsSortedSkipsHiddenOnesAndEndsInALoopOfLinks) {
    const ScratchFolder workspace;
    for (const char* file :
         {"in/b.yml", "in/A.YAML", "in/sub/c.yaml", "in/.git/d.yaml", "in/e.txt", "beside/f.yaml", "g.yaml"}) {
        workspace.write(file, "");
    }
    ASSERT_EQ(
        workspace
            .shell("cd in; ln -s . self; ln -s .. up; ln -s sub again; ln -s ../beside out; ln -s ../in ../beside/back")
            .exit,
        0);
    std::string found;
    for (const std::string& file : Workspace().find_yaml_files({workspace.path("in")})) {
        found += file.substr(workspace.path("in/").size()) + ' ';
    }
    EXPECT_EQ(found, "A.YAML b.yml out/f.yaml sub/c.yaml ");
}

TEST(WritingFiles, KeepsPermissionsAndLinks) {
    const ScratchFolder workspace;
    workspace.shell("echo old > kept; chmod 640 kept; ln -s kept link; ln -s later dangling");
    Workspace().write(workspace.path("link"), "new");
    Workspace().write(workspace.path("dangling"), "made");
    EXPECT_EQ(workspace.read("kept"), "new");
    EXPECT_EQ(workspace.read("later"), "made");
    EXPECT_EQ(workspace.shell("stat -c %a kept; readlink link; ls -A").out, "640\nkept\ndangling\nkept\nlater\nlink\n");
}

TEST(WritingFiles, FailsWithoutLeavingADraft) {
    const ScratchFolder workspace;
    workspace.shell("mkdir folder; ln -s loop loop");
    for (const char* path : {"folder", "loop", "absent/file"}) {
        EXPECT_THROW(Workspace().write(workspace.path(path), "text"), InputError) << path;
    }
    EXPECT_EQ(workspace.shell("ls -A . folder").out, ".:\nfolder\nloop\n\nfolder:\n");
}

}  // namespace
}  // namespace dust
