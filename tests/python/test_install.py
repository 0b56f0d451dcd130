"""Installs the package in an empty folder, as a college would."""

import os
import shutil
import subprocess

import pytest
from warehouse import PROJECT, environment_for, published

from retention.errors import BuildStopped
from retention.load.college import load_college
from retention.load.contract import read_contract
from retention.project import init, warehouse_in
from retention.simulate.college import simulate, write_csv

FEATURE = """select student_id, term, point, 5 - last_gpa as gpa_shortfall
from {{ ref('features') }}"""
LABEL = 'gpa_shortfall,shortfall,,Shortfall,"Short by {gpa_shortfall:.1f}",,,\n'


def test_init_again_renews_the_warehouse_and_keeps_the_colleges_files(tmp_path):
    init(tmp_path)
    own = [tmp_path / name for name in ("dbt_project.yml", "seeds/college/next_steps.csv")]
    edited = {path: path.read_text() + "# ours\n" for path in own}
    for path, text in edited.items():
        path.write_text(text)
    (tmp_path / "models/extra_features/rough_semesters.sql").unlink()
    (warehouse_in(tmp_path) / "models/from_an_older_version.sql").write_text("select 1")
    with pytest.raises(BuildStopped, match="Run `retention init"):
        warehouse_in(tmp_path)

    init(tmp_path)
    assert warehouse_in(tmp_path) == tmp_path / "dbt_packages/retention"
    assert {path: path.read_text() for path in own} == edited
    assert not list(tmp_path.rglob("rough_semesters.sql"))


def test_init_leaves_another_dbt_project_alone(tmp_path):
    (tmp_path / "dbt_project.yml").write_text("name: finance")
    with pytest.raises(BuildStopped, match="another dbt project"):
        init(tmp_path)
    assert len(list(tmp_path.iterdir())) == 1


def test_the_templates_and_mapping_file_load_as_they_are(tmp_path):
    init(tmp_path)
    shutil.copytree(tmp_path / "templates", tmp_path / "records", dirs_exist_ok=True)
    findings = load_college(tmp_path / "records", read_contract(PROJECT)).findings
    assert [found.action for found in findings] == ["Loaded as empty."] * 10


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout[-3000:] + result.stderr
    return result.stdout


@pytest.mark.slow
@pytest.mark.skipif("UV" not in os.environ, reason="needs uv")
def test_a_wheel_then_an_upgrade_from_git_keep_a_colleges_features_and_history(tmp_path):
    uv, source, college = os.environ["UV"], tmp_path / "source", tmp_path / "my college"
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=PROJECT).splitlines():
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(PROJECT / name, source / name)
    run(uv, "build", "--wheel", "--out-dir", tmp_path, cwd=source)
    run(uv, "venv", tmp_path / "env")
    programs = tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    install = (uv, "pip", "install", "--python", tmp_path / "env")
    run(*install, next(tmp_path.glob("*.whl")))

    run(programs / "retention", "init", college)
    write_csv(simulate(4000, seed=8), college / "records")
    (college / "models/extra_features/ours.sql").write_text(FEATURE)
    with (college / "seeds/college/extra_feature_labels.csv").open("a") as labels:
        labels.write(LABEL)
    settings = (college / "dbt_project.yml").read_text().replace("capacity: 0.1", "capacity: 25")
    (college / "dbt_project.yml").write_text(settings.replace("features: []", "features: [ours]"))
    options = {"cwd": college, "env": environment_for(college / "output", "records")}

    def build(term):
        variables = f"{{as_of_term: {term}, backtest_semesters: 0}}"
        printed = run(programs / "dbt", "build", "--vars", variables, **options)
        assert "ours.sql does not look ahead" in printed and "WARNING" not in printed
        tables = published(college / "output")
        assert len(tables["advisor_list"]) == 25
        assert tables["risk_reasons"]["sentence"].str.startswith("Short by").any()
        return tables

    build("Fall 2020")

    (source / "models/marts/added.sql").write_text(
        "{{ config(contract={'enforced': false}) }} select 1 as one"
    )
    project = (source / "pyproject.toml").read_text()
    (source / "pyproject.toml").write_text(project.replace('\nversion = "', '\nversion = "9', 1))
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    for command in (["init"], ["add", "."], [*identity, "commit", "-m", "Next version"]):
        run("git", *command, cwd=source)
    run(*install, f"git+{source.as_uri()}")
    stale = subprocess.run([programs / "dbt", "build"], capture_output=True, text=True, **options)
    assert stale.returncode and "Run `retention init" in stale.stdout

    run(programs / "retention", "init", ".", **options)
    upgraded = build("Spring 2021")
    assert "added" in upgraded and upgraded["build_info"]["version"][0].startswith("9")
    assert set(upgraded["risk_history"]["term"]) == {"Fall 2020", "Spring 2021"}
