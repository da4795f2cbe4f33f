"""Graphs to and from networkx."""

import pickle
import subprocess
import sys

import networkx as nx
import pytest
import uptimal as u


def test_a_networkx_graph_is_taken_wherever_a_graph_is():
    assert u.snort(nx.path_graph(3)) == u.game("+-2")
    assert u.eval("[len(components(G)) for G in all]", all=[nx.empty_graph(n) for n in (0, 2)]) == [
        0,
        2,
    ]
    assert u.graph(nx.DiGraph([(1, 0)])) == u.digraph("1>0")
    assert u.is_isomorphic(nx.petersen_graph(), u.petersen_graph())


def test_whole_numbers_are_kept_and_other_nodes_are_numbered_in_their_order():
    assert str(u.graph(nx.Graph([(7, 2)]))) == 'graph("2-7")'
    assert str(u.graph(nx.DiGraph([("b", "a"), (-1, "b")]))) == 'digraph("0>1, 2>0")'
    assert u.graph(nx.grid_2d_graph(3, 4)) == u.grid(3, 4)


def test_a_number_never_stands_for_another_node():
    assert str(u.graph(nx.DiGraph([(1, -1), ("hub", 1.0)]))) == 'digraph("1>2, 3>1")'
    assert u.digraph_placement(nx.DiGraph([(1, -1)]), [1]) == u.game("1/2")


def test_the_graphs_of_one_call_share_their_nodes():
    blue, red = nx.Graph(["ab", "cd"]), nx.Graph(["bc"])
    assert u.partizan_arc_kayles(blue, red=red) == u.game("{1|0}")
    assert u.eval("partizan_arc_kayles(b, r)", b=blue, r=red) == u.game("{1|0}")
    assert u.eval("(b, r) -> partizan_arc_kayles(b, r)")(blue, red) == u.game("{1|0}")


def test_pos_becomes_coordinates_if_every_node_has_one():
    graph = nx.Graph([(5, 3)])
    graph.nodes[5]["pos"] = (1.5, 2)
    assert u.coordinates(graph) is None
    graph.nodes[3]["pos"] = nx.rescale_layout_dict({0: (0.0, 0.0)})[0]
    assert u.coordinates(graph) == [[0, 0], [-2, 1.5]]


def test_multigraphs_and_loops_are_refused():
    with pytest.raises(u.InputError, match=r"MultiDiGraph.*networkx.DiGraph\(G\)"):
        u.graph(nx.MultiDiGraph([(0, 1)]))
    with pytest.raises(u.InputError, match="node 'a' has a loop"):
        u.snort(nx.Graph([("a", "a")]))


@pytest.mark.parametrize(
    "text",
    ["petersen_graph()", 'digraph("3>1>3, 8")', "path(0)", "delete_vertices(grid(2, 3), [1])"],
)
def test_a_graph_comes_back_from_networkx_and_from_a_pickle(text):
    graph = u.eval(f"[{text}]")[0]
    for again in u.graph(graph.to_networkx()), pickle.loads(pickle.dumps(graph)):
        assert again == graph and isinstance(again, u.Graph)
        assert (u.coordinates(again) or None) == (u.coordinates(graph) or None)


def test_equal_graphs_hash_alike():
    assert len({u.path(3), u.grid(3, 1), u.graph("0-1-2"), u.digraph("0>1>2")}) == 2


def test_pools_match_the_atlas_of_networkx():
    atlas = [graph for graph in nx.graph_atlas_g() if len(graph) == 6]
    for graph in u.graphs(6):
        theirs = graph.to_networkx()
        assert sum(nx.is_isomorphic(theirs, other) for other in atlas) == 1
        assert nx.to_graph6_bytes(theirs, header=False).decode().strip() == u.to_graph6(graph)


def test_networkx_is_not_imported_unasked():
    script = "import sys, uptimal as u; u.snort(u.path(2)); assert 'networkx' not in sys.modules"
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_pickle_does_not_follow_later_changes_to_a_graph_of_networkx():
    given = nx.path_graph(3)
    graph = u.graph(given)
    given.add_edge(0, 2)
    assert pickle.loads(pickle.dumps(graph)) == u.path(3)
